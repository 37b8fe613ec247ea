/** Defined only when the observer is compiled. */
declare const OBSERVER: i32;
