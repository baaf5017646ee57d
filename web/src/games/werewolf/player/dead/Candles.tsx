import type { Guessing } from "./useGuess";

/** One for each guess of the round, lit once it is made. They name nobody. */
export function Candles({ guesses, most }: Guessing) {
  return (
    <span class="phone-candles" aria-hidden="true">
      {Array.from({ length: most }, (_, place) => (
        <svg key={place} viewBox="0 0 24 48" data-state={guesses[place]?.state ?? "unlit"} aria-hidden="true">
          <circle class="phone-candle-halo" cx="12" cy="12" r="12" />
          <path class="phone-candle-flame" d="M12 2q6 8 4.5 12a4.7 4.7 0 0 1-9 0Q6 10 12 2Z" />
          <path class="phone-candle-wick" d="M11.3 15h1.4v7h-1.4Z" />
          <path class="phone-candle-wax" d="M7 22q5-2 10-1v6q2 2 0 5v11H7Z" />
          <path class="phone-candle-dish" d="M1 42h22q-2 6-11 6T1 42Z" />
        </svg>
      ))}
    </span>
  );
}
