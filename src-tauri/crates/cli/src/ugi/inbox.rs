//! The commands that have arrived and wait their turn. A search looks in here while it runs.

use std::collections::VecDeque;
use std::io::{BufRead, Read};
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::command::{self, Command, MAX_LINE_BYTES};

/// Past this, input is left unread until the search ends, so that a flood cannot fill the memory.
const MAX_WAITING_BYTES: usize = 16 * MAX_LINE_BYTES;
/// Scripts often end in `quit`: their last short searches may finish, and a long one cannot delay the exit.
const QUIT_GRACE: Duration = Duration::from_millis(500);

type Request = Result<Command, String>;

struct Line {
    request: Request,
    bytes: usize,
}

pub struct Inbox {
    arrivals: Receiver<Line>,
    waiting: VecDeque<Line>,
    waiting_bytes: usize,
    waiting_stops: usize,
    quit_at: Option<Instant>,
    ended: bool,
}

impl Inbox {
    /// Reads `input` on a thread of its own, up to its end or a `quit`.
    pub fn open(mut input: impl BufRead + Send + 'static) -> Self {
        let (sender, arrivals) = sync_channel(16);
        thread::spawn(move || {
            let mut line = Vec::new();
            while input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line).unwrap_or(0) > 0
            {
                if let Some(request) = command::parse(&line).transpose() {
                    let quit = request == Ok(Command::Quit);
                    if sender.send(Line { request, bytes: line.len() + size_of::<Line>() }).is_err() || quit {
                        return;
                    }
                }
                // An overlong line has had its error already, however long the rest takes to arrive.
                if !line.ends_with(b"\n") && input.skip_until(b'\n').is_err() {
                    return;
                }
                line.clear();
            }
        });
        let waiting = VecDeque::new();
        Self { arrivals, waiting, waiting_bytes: 0, waiting_stops: 0, quit_at: None, ended: false }
    }

    /// The next command in order, or `None` at the end of input.
    pub fn next(&mut self) -> Option<Request> {
        let Some(line) = self.waiting.pop_front() else {
            return self.arrivals.recv().ok().map(|line| line.request);
        };
        self.waiting_bytes -= line.bytes;
        self.waiting_stops -= usize::from(line.request == Ok(Command::Stop));
        Some(line.request)
    }

    /// Takes in what has arrived during a search. `isready` alone jumps the queue.
    pub fn collect(&mut self, on_is_ready: impl Fn()) {
        while self.is_listening() {
            match self.arrivals.try_recv() {
                Ok(line) => self.file(line, &on_is_ready),
                Err(TryRecvError::Disconnected) => self.ended = true,
                Err(TryRecvError::Empty) => return,
            }
        }
    }

    /// Blocks until a `stop` comes, or none can.
    pub fn wait_for_stop(&mut self, on_is_ready: impl Fn()) {
        while self.is_listening() && !self.wants_stop() {
            match self.arrivals.recv() {
                Ok(line) => self.file(line, &on_is_ready),
                Err(_) => self.ended = true,
            }
        }
    }

    /// A `stop` ends every search that was asked for before it.
    pub fn wants_stop(&self) -> bool {
        self.waiting_stops > 0 || self.quit_at.is_some_and(|at| at.elapsed() >= QUIT_GRACE)
    }

    /// Whether a `stop` could still reach the search that is running.
    pub fn is_listening(&self) -> bool {
        !self.ended && self.waiting_bytes < MAX_WAITING_BYTES
    }

    fn file(&mut self, line: Line, on_is_ready: &impl Fn()) {
        match line.request {
            Ok(Command::IsReady) => return on_is_ready(),
            Ok(Command::Stop) => self.waiting_stops += 1,
            Ok(Command::Quit) => self.quit_at = Some(Instant::now()),
            _ => {}
        }
        self.waiting_bytes += line.bytes;
        self.waiting.push_back(line);
    }
}
