//! Facts about a 3×3 board held as nine bits in reading order: one of Super's small boards, or the big one.

pub const FULL: u16 = 0x1ff;

pub const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

const HAS_LINE: u16 = 1 << 15;

/// For each set of marks: the cells that would complete a line, and whether there is one already.
static FACTS: [u16; 512] = {
    let mut table = [0; 512];
    let mut marks = 0;
    while marks < table.len() {
        let mut line = 0;
        while line < LINES.len() {
            let missing = LINES[line] & !(marks as u16);
            match missing.count_ones() {
                0 => table[marks] |= HAS_LINE,
                1 => table[marks] |= missing,
                _ => {}
            }
            line += 1;
        }
        marks += 1;
    }
    table
};

#[inline]
pub fn has_line(marks: u16) -> bool {
    FACTS[usize::from(marks & FULL)] & HAS_LINE != 0
}

/// The cells, taken or not, that would give `marks` three in a row.
#[inline]
pub fn completing_cells(marks: u16) -> u16 {
    FACTS[usize::from(marks & FULL)] & FULL
}

/// For each set, its cells in order, four bits each.
static CELL_LISTS: [u64; 512] = {
    let mut table = [0; 512];
    let mut set = 1;
    while set < table.len() {
        table[set] = table[set & (set - 1)] << 4 | set.trailing_zeros() as u64;
        set += 1;
    }
    table
};

/// The cell of a set that has `index` others before it.
#[inline]
pub(crate) fn nth_cell(set: u16, index: usize) -> usize {
    (CELL_LISTS[usize::from(set & FULL)] >> (4 * index) & 0xf) as usize
}

/// The indices of the set bits, lowest first.
#[inline]
pub fn cells(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let cell = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            cell
        })
    })
}
