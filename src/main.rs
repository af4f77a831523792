fn main() -> std::process::ExitCode {
    crossnine::main()
}
