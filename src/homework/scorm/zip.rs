//! A zip of files that the browser has gzipped. A gzip stream holds all that a zip needs: the
//! deflated bytes, their checksum and their length.

/// With no name, comment or other optional field.
const GZIP_START: [u8; 4] = [0x1f, 0x8b, 8, 0];
const GZIP_HEADER: usize = 10;

/// Version 2.0, no flags, deflated, at midnight on 1 January 1980.
const METHOD_AND_DATE: [u8; 10] = [20, 0, 0, 0, 8, 0, 0, 0, 0x21, 0];

/// `files` are ASCII names with gzip streams. `None` if a stream is not a plain one.
pub fn zip(files: &[(&str, Vec<u8>)]) -> Option<Vec<u8>> {
    let mut entries = Vec::new();
    let mut directory = Vec::new();
    for (name, gzip) in files {
        let body = gzip.get(GZIP_HEADER..).filter(|_| gzip.starts_with(&GZIP_START))?;
        let (deflated, trailer) = body.split_last_chunk::<8>()?;
        let (checksum, length) = trailer.split_at(4);
        let sizes = [checksum, &long(deflated.len())?, length].concat();
        let header = [&METHOD_AND_DATE[..], &sizes, &short(name.len())?, &[0; 2]].concat();
        let offset = long(entries.len())?;
        let name = name.as_bytes();
        directory.extend([&b"PK\x01\x02\x14\0"[..], &header, &[0; 10], &offset, name].concat());
        entries.extend([&b"PK\x03\x04"[..], &header, name, deflated].concat());
    }
    let count = short(files.len())?;
    let place = [long(directory.len())?, long(entries.len())?].concat();
    Some(
        [&entries[..], &directory, b"PK\x05\x06\0\0\0\0", &count, &count, &place, &[0; 2]].concat(),
    )
}

fn short(number: usize) -> Option<[u8; 2]> {
    u16::try_from(number).ok().map(u16::to_le_bytes)
}

fn long(number: usize) -> Option<[u8; 4]> {
    u32::try_from(number).ok().map(u32::to_le_bytes)
}
