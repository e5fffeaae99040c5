/** Every par that a round can be dealt at. */
export const PARS = Array.from({ length: 22 }, (_, index) => index + 1);
