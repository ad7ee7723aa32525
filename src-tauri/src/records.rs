//! Game records through the clipboard and the system's file dialogs. The page never names a path.

use std::io::{Read, Write};

use tauri::async_runtime::spawn_blocking;
use tauri::{AppHandle, Manager, Window};
use tauri_plugin_clipboard_manager::ClipboardExt;
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FsExt, OpenOptions};

use crate::Error;

const MAX_RECORD_BYTES: usize = 1_000_000;

// These commands all block, and on the main thread the dialogs and the clipboard would deadlock.

#[tauri::command]
pub async fn copy_text(app: AppHandle, text: String) -> Result<(), Error> {
    check_size(text.len() as u64)?;
    Ok(spawn_blocking(move || app.clipboard().write_text(text)).await??)
}

#[tauri::command]
pub async fn paste_text(app: AppHandle) -> Result<String, Error> {
    let text = spawn_blocking(move || app.clipboard().read_text()).await??;
    check_size(text.len() as u64)?;
    Ok(text)
}

/// `false` if the player cancelled.
#[tauri::command]
pub async fn save_record(window: Window, file_name: String, text: String) -> Result<bool, Error> {
    check_size(text.len() as u64)?;
    spawn_blocking(move || {
        let Some(path) = file_dialog(&window).set_file_name(file_name).blocking_save_file() else {
            return Ok(false);
        };
        let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
        window.app_handle().fs().open(path, options)?.write_all(text.as_bytes())?;
        Ok(true)
    })
    .await?
}

/// `None` if the player cancelled.
#[tauri::command]
pub async fn open_record(window: Window) -> Result<Option<Vec<u8>>, Error> {
    spawn_blocking(move || {
        let Some(path) = file_dialog(&window).blocking_pick_file() else { return Ok(None) };
        let file = window.app_handle().fs().open(path, OpenOptions::new().read(true).clone())?;
        check_size(file.metadata()?.len())?;
        read_record(file).map(Some)
    })
    .await?
}

fn file_dialog(window: &Window) -> FileDialogBuilder<tauri::Wry> {
    let dialog = window.dialog().file();
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog
}

/// A phone may hand over a stream, whose size is not known until it has been read.
fn read_record(source: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    source.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_size(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_RECORD_BYTES as u64 { Err(Error::TooLarge) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use std::io::repeat;

    use super::*;

    #[test]
    fn a_record_of_exactly_the_limit_is_read_whole() {
        let bytes = read_record(repeat(b' ').take(MAX_RECORD_BYTES as u64)).unwrap();
        assert_eq!(bytes.len(), MAX_RECORD_BYTES);
    }

    #[test]
    fn an_endless_stream_is_refused() {
        assert!(matches!(read_record(repeat(b' ')), Err(Error::TooLarge)));
    }
}
