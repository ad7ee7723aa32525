// Otherwise Windows opens a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    // Explicit sync leaves WebKitGTK's window blank on NVIDIA's driver, which alone reads this variable.
    const EXPLICIT_SYNC_OFF: &str = "__NV_DISABLE_EXPLICIT_SYNC";
    if cfg!(target_os = "linux") && std::env::var_os(EXPLICIT_SYNC_OFF).is_none() {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var(EXPLICIT_SYNC_OFF, "1") };
    }
    supertac_lib::run();
}
