const NOTES_HZ = [880, 660];
const NOTE_S = 0.22;

let context: AudioContext | undefined;

/** Two soft notes and a buzz. A browser allows neither until the page has been touched. */
export function chime(): void {
  if (!navigator.userActivation.hasBeenActive) return;
  navigator.vibrate?.(200);
  context ??= new AudioContext();
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const startS = context.currentTime + index * NOTE_S;
    const note = new OscillatorNode(context, { frequency });
    const level = new GainNode(context, { gain: 0.25 });
    level.gain.setTargetAtTime(0, startS, NOTE_S);
    note.connect(level).connect(context.destination);
    note.start(startS);
    note.stop(startS + 5 * NOTE_S);
  }
}
