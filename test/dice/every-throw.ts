/** Every way that dice of these sizes can fall. */
export function everyThrow(sides: number[]): number[][] {
  return sides.reduce<number[][]>(
    (throws, size) =>
      throws.flatMap((faces) => Array.from({ length: size }, (_, face) => [...faces, face + 1])),
    [[]],
  );
}
