// Words, initials and the fonts all use ASCII's codes.

export const BACKSPACE: i32 = 8;
export const ENTER: i32 = 13;
export const ESCAPE: i32 = 27;
export const SPACE: i32 = 32;
export const DIGIT_ZERO: i32 = 48;
export const QUESTION_MARK: i32 = 63;
export const LETTER_A: i32 = 65;
export const LETTER_K: i32 = 75;
export const LETTER_Z: i32 = 90;
