/// Much of what one thread allocates another frees, which the system's allocator does slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Freed memory goes back to the system after this many milliseconds. The allocator's own default of
/// a second keeps a few megabytes more, and no delay at all costs speed.
const PURGE_DELAY: std::ffi::c_long = 10;

fn main() -> std::process::ExitCode {
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, PURGE_DELAY);
    parlor::run()
}
