/** Metres or seconds as a traveller says them: "85 m", "1.68 km", "4 min 12 s", "1 h 5 min". */
export function measured(value: number, symbol: string): string {
  const whole = Math.round(value);
  if (!(value < Infinity)) return "∞";
  if (whole < 10) return `${Number(value.toPrecision(2))} ${symbol}`;
  if (symbol === "m") return whole < 1000 ? `${whole} m` : `${Math.round(value / 10) / 100} km`;
  const [count, large, small] = whole < 3600 ? [whole, "min", "s"] : [Math.round(value / 60), "h", "min"];
  const parts = [count >= 60 && `${Math.floor(count / 60)} ${large}`, count % 60 > 0 && `${count % 60} ${small}`];
  return parts.filter(Boolean).join(" ");
}
