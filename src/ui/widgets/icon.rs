use leptos::prelude::*;

/// A line drawing beside or in place of a label. It renders itself in a view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Add,
    Back,
    Close,
    Contents,
    Down,
    Help,
    Menu,
    Next,
    Phone,
    Present,
    Settings,
    Share,
    Skip,
    Theme,
    Undo,
    Up,
}

impl IntoRender for Icon {
    type Output = AnyView;

    fn into_render(self) -> AnyView {
        let path = match self {
            Self::Add => "M12 5v14M5 12h14",
            Self::Up => "M12 19V5M6 11l6-6 6 6",
            Self::Down => "M12 5v14M6 13l6 6 6-6",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Back => "M19 12H5M11 6l-6 6 6 6",
            Self::Next => "M5 12h14M13 6l6 6-6 6",
            Self::Skip => "M6 6l7 6-7 6M18 6v12",
            Self::Undo => "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
            Self::Contents => "M4 5h6v6H4zM14 5h6v6h-6zM4 15h6v5H4zM14 15h6v5h-6z",
            Self::Menu => "M4 7h16M4 12h16M4 17h16",
            Self::Help => "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.5v.1",
            Self::Phone => "M7 3h10v18H7zM11 18h2",
            Self::Present => "M3 5h18v11H3zM12 16v4M8 20h8",
            Self::Settings => {
                "M4 8h8m4 0h4M4 16h4m4 0h8M12 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0M8 16a2 2 0 1 0 4 0 2 2 0 1 0-4 0"
            }
            Self::Share => "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
            Self::Theme => "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z",
        };
        view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
            .into_any()
    }
}
