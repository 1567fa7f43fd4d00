//! The words of the help pages. A line break starts a paragraph.

use oware_play::Settings;

use crate::browser::device::Device;

pub struct Topic {
    pub title: &'static str,
    pub text: &'static str,
    /// A position, and the moves to show in it.
    pub diagram: Option<(&'static str, &'static str)>,
}

const fn shown(
    title: &'static str,
    text: &'static str,
    diagram: (&'static str, &'static str),
) -> Topic {
    Topic { title, text, diagram: Some(diagram) }
}

const fn told(title: &'static str, text: &'static str) -> Topic {
    Topic { title, text, diagram: None }
}

/// Stands for [`at_the_board`].
pub const AT_THE_BOARD: &str = "";

pub fn at_the_board(device: Device, settings: Settings) -> String {
    let (sow, preview, skip) = match device {
        Device::Touch => ("Tap a house", "press and hold; letting go then plays nothing", "A tap"),
        Device::Mouse => ("Click a house", "hover over it", "A click"),
        Device::Keyboard => {
            ("Press `Enter` on a house", "move to it with the arrow keys", "`Enter`")
        }
    };
    let twice = if settings.confirm_moves { " twice" } else { "" };
    let preview = if settings.previews { preview } else { "turn on previews in Settings" };
    format!(
        "{sow}{twice} to sow it. To see where it would land first, {preview}. {skip} during a \
         sowing skips ahead."
    )
}

pub const RULES: &[Topic] = &[
    shown(
        "Sow",
        "You own the six houses `A` to `F`. On your turn, pick up all the seeds in one of them and \
         drop them one by one into the houses that follow, counter-clockwise.\n\
         The trays hold only captured seeds. The first to capture 25 of the 48 wins.",
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "D"),
    ),
    shown(
        "Capture",
        "If your last seed falls on the other side and makes exactly two or three there, you \
         capture that house.",
        ("4-5-0-6-3-5-6-2-5-6-0-6-0-0-S", "E"),
    ),
    shown(
        "Chain",
        "After a capture, look at the house before it. If that now holds two or three, it is yours \
         as well. Carry on until a house does not, or the row ends.",
        ("5-6-0-7-1-4-4-1-2-1-6-5-3-3-S", "F"),
    ),
    shown(
        "Lap",
        "Twelve seeds or more go all the way round. They skip the house that they came from, so it \
         stays empty.",
        ("2-3-13-1-0-2-4-5-3-0-4-3-4-4-S", "C"),
    ),
    shown(
        "The grand slam",
        "A move that would capture every seed in the other row is a grand slam. It is allowed, \
         but it captures nothing: the seeds stay where they fell.",
        ("3-0-2-4-1-3-1-2-1-0-0-0-16-15-S", "F"),
    ),
    shown(
        "Feed",
        "If the other side has no seeds, you must play a house that gives them some. Houses that \
         fall short are barred.",
        ("2-1-0-4-1-0-0-0-0-0-0-0-20-20-S", "D"),
    ),
    shown(
        "The end",
        "25 seeds win at once, and 24 each is a draw.\n\
         If you cannot feed an empty row, the game ends and you keep your own seeds. If a position \
         comes up for the third time, it ends and each side keeps its own row.",
        ("0-2-1-0-0-0-0-0-0-0-0-1-21-23-S", "Bf"),
    ),
    told("At the board", AT_THE_BOARD),
    told(
        "Keys and screen readers",
        "Tab to the board first: these keys work only while a house has the focus.\n\
         The arrow keys move between houses, and `Enter` sows. So do `1` to `6`, and `A` to `F`.\n\
         `U` is undo, `R` is redo and `H` is a hint.\n\
         A screen reader hears each move, capture, hint and result. `P` reads the whole position.",
    ),
    told(
        "Review and analysis",
        "After a game, Review marks each move that gave away 5, 10 or 15 points of winning chance, \
         says why, and lets you try again. The left and right arrow keys step through the moves.\n\
         The analysis board, under Games, shows every house’s winning chance. On the position \
         in your campaign game it asks first, because that takes a hint.",
    ),
    told(
        "The daily puzzle",
        "Everyone gets the same puzzle each day, gentlest on Monday and hardest on Sunday. There are \
         no previews, so you will have to count. You may retry as often as you like.\n\
         Solve it on its day to keep your streak; once you have opened it, you have 24 hours. \
         Showing the solution forfeits that day. Past days \
         and extra puzzles are just for fun.",
    ),
];

pub const TIPS: &[Topic] = &[
    shown(
        "Mind your ones and twos",
        "Only a house of one or two can be captured by a single seed. Before each move, count \
         where each opposing house would land.\n\
         Here `e` is aimed at `B`. You can empty `B`, or sow a third seed into it from `A`.",
        ("3-2-5-0-6-4-5-0-6-4-3-0-5-5-S", "A"),
    ),
    shown(
        "Build a house that laps",
        "Let one house grow past twelve. Its first lap puts a seed in every empty house across \
         the board, and its second lap makes them twos.\n\
         Count with care: one seed too many, and it lands back on your own side.",
        ("1-0-3-2-1-15-0-1-0-0-5-4-8-8-S", "F"),
    ),
    shown(
        "Look for chains",
        "Weak houses side by side fall together. Aim at the farthest one, because a chain runs \
         backwards. Here `F` would take only two, but `D` takes seven.",
        ("4-3-0-5-0-1-1-2-1-6-5-4-8-8-S", "D"),
    ),
    shown(
        "Starving has a price",
        "An empty row must be fed, even with the house that you were saving. Here only `F` \
         reaches, so it has to go before it is big enough to lap.\n\
         Being too greedy costs too: a capture of the whole row takes nothing.",
        ("2-1-2-0-1-9-0-0-0-0-0-0-16-17-S", "F"),
    ),
    shown(
        "Late on, keep seeds at home",
        "When few seeds are left, make small moves that stay in your row. The other side runs out \
         of moves first, and has to hand you its seeds. If you then cannot feed, they are all yours.",
        ("2-0-1-0-0-0-0-0-0-0-0-1-21-23-S", "Af"),
    ),
];

pub const QUESTIONS: &[Topic] = &[
    told(
        "What does it cost, and what do you know about me?",
        "Nothing, and nothing. There is no account, advert or tracker. The game runs on your device \
         and saves only in this browser, so clearing the site’s data also clears your progress. \
         Settings can save it all to a backup file.",
    ),
    told(
        "Does it work on a phone?",
        "Yes, either way up. On an upright phone the board turns: your houses run down the left, \
         and your tray is at the bottom.",
    ),
    told(
        "Can I play offline, or install it?",
        "Yes. After one visit, everything works with no connection; Settings says when it is \
         ready. To install it, choose “Install” \
         or “Add to Home Screen” in your browser’s menu. On an iPhone the installed app starts \
         empty, so save a backup from Settings first and restore it there.",
    ),
    told(
        "Which rules are these?",
        "Abapa, the rules used in tournaments. Some programs end a game the first time that a \
         position repeats. Here it has to come up three times.",
    ),
    told(
        "How is it different from Kalah?",
        "Kalah is the game often sold as “mancala”. In Oware you never sow into a tray and never get \
         an extra turn. You capture by making two or three on the other side, not by landing in an \
         empty house of your own.",
    ),
    told(
        "How do I win?",
        "Capture 25 seeds, or have more when the game ends. To get there, guard your houses of one \
         and two, aim at theirs, and grow one big house. The tips show how.",
    ),
    told(
        "Why did my capture take nothing?",
        "It was a grand slam: it would have taken every seed in the other row. The seeds are sown, \
         but none are captured. The preview warns you before you play one.",
    ),
    told(
        "How strong is the computer?",
        "Kwaku looks one move ahead and often slips, so a beginner can beat him. The Master looks \
         nine moves ahead and never slips. Above her is Ananse, our full engine, which also gives \
         the hints. Every step has been measured in matches; the Opponents screen has the results.",
    ),
    told(
        "Who moves first?",
        "You do in your first game, and then you take turns. In practice you can choose. It matters \
         little: in our matches between equals, the side that opened scored about half.",
    ),
];
