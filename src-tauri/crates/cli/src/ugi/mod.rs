pub fn run() -> anyhow::Result<()> {
    anyhow::bail!("the engine protocol is not written yet")
}
