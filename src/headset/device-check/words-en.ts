import type { Check, Fault, Figure } from '../../protocol/device-report.ts';

const checks: Record<Check, { title: string; about: string }> = {
  pairing: { title: 'Pairing', about: 'Ties this headset to the gallery’s server.' },
  xr: {
    title: 'Headset features',
    about: 'Floor, hands and controllers. They are read during the next check.',
  },
  frames: {
    title: 'Smoothness',
    about: 'Times the real room. Look about as a visitor would; you come back here by yourself.',
  },
  sound: {
    title: 'Microphone and echo',
    about: 'Wear the headset where visitors will, at the volume that they will have.',
  },
  model: {
    title: 'Model in the headset',
    about:
      'Optional. With no server, a small model (WebLLM) helps her choose among the curator’s answers. It is a download of up to 2 GB.',
  },
  storage: { title: 'Storage', about: 'Room for the exhibit, and for records that wait for the server.' },
  offline: {
    title: 'Ready to work offline',
    about: 'The headset fetches all this by itself, whenever no visit is under way.',
  },
};

/** What is wrong, and what to do about it. */
const faults: Record<Fault, [string, string]> = {
  'not-paired': [
    'This headset is not paired.',
    'Sign in to /admin on another device, ask for a pairing code under Set-up, and type it here.',
  ],
  'no-server': [
    'The server does not answer.',
    'Check that the headset is on the gallery’s Wi-Fi and that the server is running. Records wait here until then.',
  ],
  'not-secure': [
    'This address is not secure, so the browser withholds the headset and the microphone.',
    'Open the server’s https:// address.',
  ],
  'no-xr': [
    'This browser has no headset.',
    'On a tablet or a computer that is as it should be, and visits are on the screen. On a headset, update it and use its own browser.',
  ],
  'xr-refused': [
    'The headset would not open the room.',
    'Allow immersive content in this site’s settings, set the floor and the boundary again, and retry.',
  ],
  'no-hands': [
    'Hand tracking is off.',
    'Visitors will need the controllers. Turn it on in the headset’s settings, or in Shared Mode from the management console.',
  ],
  'no-room': [
    'The room could not be loaded.',
    'Check the connection, update the browser, and open this page again.',
  ],
  'no-frames': [
    'Nothing was drawn.',
    'Keep the headset on during the test. If it happens again, restart the headset.',
  ],
  'uneven-frames': [
    'More than one frame in twenty came late.',
    'Close other tabs and apps, stop casting, and measure again. A headset has been set to the lighter picture.',
  ],
  'slow-frames': [
    'The room is drawn too slowly for comfort.',
    'Restart the device, let it cool, turn off battery saving, and measure again. If it stays slow, do not give it to visitors.',
  ],
  'no-microphone': [
    'The microphone is not available.',
    'Allow it in this site’s settings and check that the headset is not muted. Until then visitors use cards and the keyboard.',
  ],
  'voice-unheard': [
    'Your voice was not heard, so nothing was changed.',
    'Check that nothing covers the microphone, and count aloud in the third step.',
  ],
  'echo-unmeasured': [
    'She has no voice just now, so her echo was not measured.',
    'Measure again once the server can speak. Until then the microphone is shut while she talks.',
  ],
  'no-recogniser': [
    'The server cannot recognise speech.',
    'Ask whoever runs it to run “munan models”. Until then visitors use cards and the keyboard.',
  ],
  'no-webgpu': [
    'This browser has no WebGPU.',
    'With no server she will use the curator’s lines, which is enough for a whole visit. A browser update may bring it.',
  ],
  'gpu-limits': [
    'This device’s WebGPU limits are too low for a model.',
    'Nothing needs doing. With no server she will use the curator’s lines.',
  ],
  'no-model-offered': [
    'The server offers no model for this headset.',
    'To try one, run “munan models --webllm” on the server. Otherwise she will use the curator’s lines.',
  ],
  'model-download': [
    'The model could not be downloaded.',
    'Check the Wi-Fi and the free storage below, and try again.',
  ],
  'model-crashed': [
    'The model stopped the graphics processor, and has been switched off.',
    'Try a smaller one if it is offered. Otherwise she will use the curator’s lines.',
  ],
  'model-slow': [
    'The model answers too slowly, and has been switched off.',
    'Try a smaller one if it is offered. Otherwise she will use the curator’s lines.',
  ],
  'model-drops-frames': [
    'The model makes the room stutter, and has been switched off.',
    'Try a smaller one if it is offered. Otherwise she will use the curator’s lines.',
  ],
  'no-storage': [
    'This browser stores nothing, so records and keepsakes would be lost.',
    'Leave private browsing, and allow this site to keep data.',
  ],
  'little-storage': ['Less than 500 MB is free.', 'Remove other apps and recordings from the headset.'],
  'storage-not-kept': [
    'The browser may clear this storage if the headset fills up.',
    'Bookmark the start page and open this check again. Never clear the browser’s data while records wait.',
  ],
  'outbox-full': [
    'So many records wait that new visits are not recorded.',
    'Connect the headset to the server, and leave this page open until none waits.',
  ],
  'no-service-worker': [
    'The app is not held, so it cannot start without the server.',
    'Wait a minute. If this stays, the headset does not trust the server’s certificate: ask whoever runs the server for one that it does.',
  ],
  'content-not-held': ['The room and her words are not held yet.', 'Leave this page open and connected.'],
  'no-voice': [
    'None of her voice is held, so offline she would have captions alone.',
    'The server has no voice yet. If this stays, ask whoever runs it to run “munan models”.',
  ],
  'voice-not-held': [
    'Some of her lines are not held yet, and offline they would be captions.',
    'Leave the headset awake and connected. Her greeting comes first, and a new server needs time to voice the rest.',
  ],
};

const figures: Record<Figure, string> = {
  headset: 'Known to staff as',
  features: 'Granted',
  inputs: 'Seen',
  targetHz: 'Wanted',
  isImmersive: 'In the headset',
  framesPerS: 'Frames a second',
  usualFrameMs: 'Usual frame',
  slowFrameMs: 'Slowest 1%',
  lateShare: 'Late frames',
  roomBelowDb: 'The room is below your voice by',
  echoBelowDb: 'Her echo is below it by',
  adapter: 'Graphics',
  hasF16: 'Half precision',
  bufferBytes: 'Largest buffer',
  workgroupBytes: 'Workgroup storage',
  storageBuffers: 'Buffers a stage',
  model: 'Model',
  pickMs: 'Time to answer',
  usedBytes: 'Used',
  freeBytes: 'Free',
  isKept: 'Safe from clearing',
  waitingRecords: 'Records waiting',
  holdsApp: 'App',
  holdsContent: 'Room and words',
  holdsModels: 'Understanding model',
  heldLines: 'Voiced lines held',
  allLines: 'Out of',
};

export const en = {
  forStaff: 'For staff',
  title: 'Device check',
  language: 'Language',
  loading: 'Preparing the room',
  fetchingVoice: 'Fetching her voice',
  modelStates: {
    loading: 'Loading the model for working offline',
    failed: 'The headset’s model could not be loaded. Offline, she will use the curator’s lines.',
  },
  afterPairing: 'Pair the headset first.',
  toVisit: 'Go to the start page',
  yes: 'Yes',
  no: 'No',
  reported: 'The server has this result.',
  unreported: 'This result will be sent when the server answers.',
  left: (count: number): string => (count === 1 ? 'One check is left.' : `${count} checks are left.`),
  verdicts: {
    ready: 'This headset is ready for visitors.',
    limited: 'It can receive visitors, with the limits below.',
    unfit: 'Not ready for visitors yet. See what is marked in red.',
  },
  standings: {
    unchecked: 'Not checked',
    ready: 'Good',
    noted: 'Note',
    limited: 'Limited',
    unfit: 'Needs action',
  },
  checks,
  faults,
  figures,
  pair: {
    code: 'Pairing code',
    send: 'Pair',
    troubles: {
      wrong: 'That code is wrong, used, or over ten minutes old. Ask for a new one.',
      tooOften: 'There have been too many tries. Wait a minute.',
      noServer: 'The server does not answer. Check the Wi-Fi.',
    },
  },
  room: {
    inHeadset: 'Enter the room and measure (10 seconds)',
    onScreen: 'Measure on this screen (10 seconds)',
    running: 'Measuring…',
    lighter: 'Lighter picture: a little softer, and easier to draw',
  },
  model: {
    load: 'Check WebGPU and load the model',
    'load-smaller': 'Try the next model',
    time: 'Loaded. Time it in the room',
    loading: 'Loading the model',
  },
  sound: {
    measure: 'Measure (about 25 seconds)',
    steps: {
      room: '1 of 3. Keep quiet.',
      echo: '2 of 3. Keep quiet while she speaks.',
      wearer: '3 of 3. Count aloud to ten in an ordinary voice.',
    },
    settings: 'This headset’s sound settings',
    duplex: {
      label: 'While she speaks',
      half: 'The microphone is shut',
      full: 'Visitors may speak over her',
    },
    talk: { label: 'To speak', open: 'Just speak', hold: 'Hold the talk button' },
    voiceDb: 'A wearer’s voice level (lower it if she misses soft voices)',
  },
};

export type CheckWords = typeof en;
