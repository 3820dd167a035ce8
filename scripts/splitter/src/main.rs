//! `splitter MODULE FOLDER` cuts the linked page into FOLDER, and binds its first module to
//! JavaScript. It prints the files of each part as JSON: shared chunks, and last the part's own.
//!
//! Both libraries have commands of their own, which take far longer to compile.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

fn main() -> Result<(), Box<dyn Error>> {
    let paths = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    let [whole, folder] = &paths[..] else { return Err("usage: splitter MODULE FOLDER".into()) };
    let whole = fs::read(whole)?;
    let unbound = folder.join("suckerbet.wasm");

    let mut options = Options::new(&whole);
    options.output_dir = folder;
    options.main_out_path = &unbound;
    options.main_module = "./suckerbet.js";
    let parts = BTreeMap::from_iter(transform(options)?.prefetch_map);

    Bindgen::new()
        .input_path(&unbound)
        .web(true)?
        .demangle(false)
        .keep_lld_exports(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    fs::remove_file(unbound)?;

    println!("{}", serde_json::to_string(&parts)?);
    Ok(())
}
