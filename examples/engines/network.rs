//! A slow network in memory, on which `rollback.rs` runs both peers in one process.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use ggrs::{Message, NonBlockingSocket};

/// The messages on their way to each of two peers, in batches that arrive a frame apart.
#[derive(Clone)]
pub struct Network(Rc<RefCell<[VecDeque<Vec<Message>>; 2]>>);

impl Network {
    /// A network on which a message takes `latency` frames.
    pub fn new(latency: usize) -> Self {
        Self(Rc::new(RefCell::new([(); 2].map(|()| vec![Vec::new(); latency + 1].into()))))
    }

    /// The socket of peer 0 or 1.
    pub fn socket(&self, peer: usize) -> impl NonBlockingSocket<usize> + 'static {
        Socket { network: self.clone(), peer }
    }

    /// Brings every message a frame nearer.
    pub fn pass_a_frame(&self) {
        for batches in self.0.borrow_mut().iter_mut() {
            let unread = batches.pop_front().unwrap_or_default();
            batches.push_back(Vec::new());
            batches[0].splice(..0, unread);
        }
    }
}

struct Socket {
    network: Network,
    peer: usize,
}

impl NonBlockingSocket<usize> for Socket {
    fn send_to(&mut self, message: &Message, &peer: &usize) {
        self.network.0.borrow_mut()[peer].back_mut().expect("there is always a batch").push(message.clone());
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Message)> {
        self.network.0.borrow_mut()[self.peer][0].drain(..).map(|message| (1 - self.peer, message)).collect()
    }
}
