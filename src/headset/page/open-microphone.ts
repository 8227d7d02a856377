/** Gain control would lift a neighbour's voice to the wearer's level. */
const MICROPHONE = {
  audio: { channelCount: 1, echoCancellation: true, noiseSuppression: true, autoGainControl: false },
};

/** Undefined if it is refused or there is none. Ask outside XR: a prompt inside a session can hang a headset. */
export async function openMicrophone(): Promise<MediaStream | undefined> {
  try {
    return await navigator.mediaDevices.getUserMedia(MICROPHONE);
  } catch {
    return undefined;
  }
}
