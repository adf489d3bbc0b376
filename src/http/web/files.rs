//! The page's files, embedded in the binary.

/// Pairs each name with the text of that file in `assets/`.
macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("assets/", $name)))),*]
    };
}

pub const PAGE: &str = include_str!("index.html");

pub const ASSETS: &[(&str, &str)] = embed![
    "animals/history.js",
    "animals/known.js",
    "animals/lesson.js",
    "animals/owl.js",
    "animals/screen.js",
    "animals/stage.js",
    "api/client.js",
    "api/games.js",
    "api/key.js",
    "api/storage.js",
    "api/trees.js",
    "go-fish/caption.js",
    "go-fish/card-art.js",
    "go-fish/card.js",
    "go-fish/deck.js",
    "go-fish/hand.js",
    "go-fish/join.js",
    "go-fish/narration.js",
    "go-fish/new-game.js",
    "go-fish/pond.js",
    "go-fish/replay.js",
    "go-fish/screen.js",
    "go-fish/seat.js",
    "go-fish/sidebar.js",
    "go-fish/sitting.js",
    "go-fish/table.js",
    "home.js",
    "icon.svg",
    "key-dialog.js",
    "main.js",
    "styles/animals.css",
    "styles/base.css",
    "styles/cards.css",
    "styles/controls.css",
    "styles/home.css",
    "styles/seats.css",
    "styles/table.css",
    "styles/tree.css",
    "tree/changes.js",
    "tree/files.js",
    "tree/inspector.js",
    "tree/layout.js",
    "tree/model.js",
    "tree/pan.js",
    "tree/picker.js",
    "tree/picture.js",
    "tree/screen.js",
    "tree/search.js",
    "tree/trail.js",
    "ui/dialog.js",
    "ui/dom.js",
    "ui/form.js",
    "ui/notices.js",
    "ui/paged-list.js",
    "ui/words.js",
];
