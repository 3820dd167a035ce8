//! `splitter MODULE FOLDER` cuts the linked page into FOLDER, and binds its first module to
//! JavaScript. It prints the files of each part as JSON: shared chunks, and last the part's own.
//! `splitter --whole MODULE FOLDER` only binds a module.
//!
//! Both libraries have commands of their own, which take far longer to compile.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

fn main() -> Result<(), Box<dyn Error>> {
    let paths = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    match &paths[..] {
        [module, folder] => split(module, folder),
        [flag, module, folder] if flag == Path::new("--whole") => bind(module, folder),
        _ => Err("usage: splitter [--whole] MODULE FOLDER".into()),
    }
}

fn split(whole: &Path, folder: &Path) -> Result<(), Box<dyn Error>> {
    let whole = fs::read(whole)?;
    let unbound = folder.join("suckerbet.wasm");

    let mut options = Options::new(&whole);
    options.output_dir = folder;
    options.main_out_path = &unbound;
    options.main_module = "./suckerbet.js";
    let parts = BTreeMap::from_iter(transform(options)?.prefetch_map);

    bind(&unbound, folder)?;
    fs::remove_file(unbound)?;

    println!("{}", serde_json::to_string(&parts)?);
    Ok(())
}

fn bind(module: &Path, folder: &Path) -> Result<(), Box<dyn Error>> {
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .demangle(false)
        .keep_lld_exports(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
