const THUD = { fromHertz: 170, toHertz: 60, gain: 0.25, lengthS: 0.16 };

/** A stone seal set down on paper over wood. */
export function playStamp(destination: AudioNode): void {
  const { context } = destination;
  const endS = context.currentTime + THUD.lengthS;
  const tone = new OscillatorNode(context, { frequency: THUD.fromHertz });
  const level = new GainNode(context, { gain: THUD.gain });
  tone.frequency.setValueAtTime(THUD.fromHertz, context.currentTime);
  tone.frequency.exponentialRampToValueAtTime(THUD.toHertz, endS);
  level.gain.setValueAtTime(THUD.gain, context.currentTime);
  level.gain.exponentialRampToValueAtTime(0.001, endS);
  tone.connect(level).connect(destination);
  tone.onended = (): void => level.disconnect();
  tone.start();
  tone.stop(endS);
}
