//! Any plan at all for two or three squares: each board is given a target to stand for.

/// Whether the first partner has to flip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The puzzle as stated.
    MustFlip,
    /// The board may also be left as it is.
    MaySkip,
}

/// A plan for `SQUARES` squares, which is 2 or 3. A board is numbered by its coins: bit `n` is
/// set if square `n` shows heads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colouring<const SQUARES: u8> {
    colours: [Option<u8>; 8],
}

/// What trying every complete plan finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census<const SQUARES: u8> {
    /// How many plans there are.
    pub tried: u32,
    /// For each number of working boards, from 0 up, how many plans have it.
    pub by_working_boards: [u32; 9],
    /// The first of the plans with the most working boards.
    pub best: Colouring<SQUARES>,
}

impl<const SQUARES: u8> Colouring<SQUARES> {
    /// The number of boards.
    pub const BOARDS: u8 = {
        assert!(SQUARES == 2 || SQUARES == 3);
        1 << SQUARES
    };

    /// A plan with no board coloured yet.
    pub const BLANK: Self = Self { colours: [None; 8] };

    /// The target that `board` stands for.
    pub fn colour(&self, board: u8) -> Option<u8> {
        self.colours.get(usize::from(board)).copied().flatten()
    }

    /// The plan with `board` moved on to the next colour. A blank board gets the first.
    #[must_use]
    pub fn cycled(mut self, board: u8) -> Self {
        if board < Self::BOARDS {
            self.colours[usize::from(board)] = Some(self.colour(board).map_or(0, |colour| (colour + 1) % SQUARES));
        }
        self
    }

    /// The boards that the first partner can turn `board` into.
    pub fn reachable(board: u8, rule: Rule) -> impl Iterator<Item = u8> {
        let unchanged = (rule == Rule::MaySkip).then_some(board);
        (0..SQUARES).map(move |square| board ^ 1 << square).chain(unchanged)
    }

    /// The targets that can't be signalled from `board`.
    pub fn missing(&self, board: u8, rule: Rule) -> impl Iterator<Item = u8> {
        let plan = *self;
        (0..SQUARES).filter(move |&target| !Self::reachable(board, rule).any(|next| plan.colour(next) == Some(target)))
    }

    /// Whether every target can be signalled from `board`.
    pub fn works_from(&self, board: u8, rule: Rule) -> bool {
        self.missing(board, rule).next().is_none()
    }

    /// From how many boards every target can be signalled.
    pub fn working_boards(&self, rule: Rule) -> u8 {
        (0..Self::BOARDS).filter(|&board| self.works_from(board, rule)).count() as u8
    }

    /// Whether no plan works from more boards. [`Colouring::census`] confirms the bounds.
    pub fn is_best(&self, rule: Rule) -> bool {
        let most = if SQUARES == 3 && rule == Rule::MustFlip { Self::BOARDS / 2 } else { Self::BOARDS };
        self.working_boards(rule) == most
    }

    /// Tries every complete plan.
    pub fn census(rule: Rule) -> Census<SQUARES> {
        let tried = u32::from(SQUARES).pow(Self::BOARDS.into());
        let mut census = Census { tried, by_working_boards: [0; 9], best: Self::BLANK };
        let mut most = 0;
        for mut digits in 0..tried {
            let mut plan = Self::BLANK;
            for colour in &mut plan.colours[..Self::BOARDS.into()] {
                *colour = Some((digits % u32::from(SQUARES)) as u8);
                digits /= u32::from(SQUARES);
            }
            let working = plan.working_boards(rule);
            census.by_working_boards[usize::from(working)] += 1;
            if working > most {
                (most, census.best) = (working, plan);
            }
        }
        census
    }

    /// The plan as one number, with two bits for each board.
    pub fn packed(&self) -> u32 {
        self.colours
            .iter()
            .rev()
            .fold(0, |packed, colour| packed << 2 | colour.map_or(0, |colour| u32::from(colour) + 1))
    }

    /// The plan that [`Colouring::packed`] gave.
    pub fn unpacked(packed: u32) -> Self {
        let mut plan = Self::BLANK;
        for (board, colour) in plan.colours[..Self::BOARDS.into()].iter_mut().enumerate() {
            *colour = ((packed >> (2 * board) & 3) as u8).checked_sub(1).filter(|&colour| colour < SQUARES);
        }
        plan
    }
}
