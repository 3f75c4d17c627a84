fn main() -> std::process::ExitCode {
    tefball::__main()
}
