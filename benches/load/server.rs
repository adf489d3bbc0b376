//! The servers under test.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};

/// `PARLOR_BINARY` names another build to measure, such as an earlier release.
fn parlor(database: &str) -> Command {
    let binary = std::env::var_os("PARLOR_BINARY");
    let mut command = Command::new(binary.unwrap_or(env!("CARGO_BIN_EXE_parlor").into()));
    command.env("PARLOR_DATABASE", database);
    command
}

/// Killed when dropped.
pub struct Process(Child);

impl Process {
    /// Also returns the rest of the first line printed that starts with `greeting`.
    pub fn start(command: &mut Command, greeting: &str) -> Result<(Self, String)> {
        let mut process = Self(command.stdout(Stdio::piped()).spawn()?);
        let lines = BufReader::new(process.0.stdout.as_mut().context("no output")?).lines();
        let rest = lines
            .map_while(Result::ok)
            .find_map(|line| Some(line.strip_prefix(greeting)?.to_owned()));
        Ok((process, rest.context("the server did not start")?))
    }

    /// The most memory that it has had resident. Known on Linux only.
    pub fn peak_bytes(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        let kibibytes = crate::connection::between(&status, "VmHWM:", 'k')?;
        Some(kibibytes.trim().parse::<u64>().ok()? * 1024)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Server {
    pub address: SocketAddr,
    database: String,
    process: Process,
}

impl Server {
    /// With default settings but for the rate limit. It logs every request, to a file.
    pub fn start(database: &str) -> Result<Self> {
        Self::with_options(database, &["--rate-limit", "0"])
    }

    pub fn with_rate_limits(database: &str) -> Result<Self> {
        Self::with_options(database, &[])
    }

    fn with_options(database: &str, options: &[&str]) -> Result<Self> {
        let mut command = parlor(database);
        command.args(["--listen", "127.0.0.1:0"]).args(options);
        command.stderr(tempfile::tempfile()?);
        let (process, address) = Process::start(&mut command, "Parlor is listening on http://")?;
        Ok(Self {
            address: address.parse()?,
            database: database.to_owned(),
            process,
        })
    }

    pub fn key(&self, app: &str, role: &str) -> Result<String> {
        let create = ["keys", "create", "--app", app, "--role", role];
        let output = parlor(&self.database).args(create).output()?;
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }

    pub fn peak_bytes(&self) -> Option<u64> {
        self.process.peak_bytes()
    }

    /// Returns the CPU time that the server has used so far. It is known on Linux only.
    pub fn cpu_time(&self) -> Option<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.0.id())).ok()?;
        // After the command's name, fields 12 and 13 are user and system time in 1/100 s.
        let times = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
        let ticks: Option<u64> = times.map(|ticks| ticks.parse::<u64>().ok()).sum();
        Some(Duration::from_millis(10 * ticks?))
    }

    pub fn stop(mut self) -> Result<()> {
        ensure!(self.process.0.try_wait()?.is_none(), "the server died");
        Ok(())
    }
}
