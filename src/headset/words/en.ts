function days(count: number): string {
  return count === 1 ? '1 day' : `${count} days`;
}

export const en = {
  start: {
    invitation: 'You are expected',
    summary: 'Ask what you like, and learn with your own hands.',
    loading: 'Preparing the room',
    ready: 'The room is ready',
    failed: 'The room could not be loaded. Check the connection and open the page again.',
    reload: 'Open again',
    enter: 'Enter in the headset',
    onScreen: 'Visit on this screen',
    noHeadset: 'This browser could not open a headset. You can visit on this screen.',
    allowMicrophone: 'Use the microphone',
    microphone: {
      unasked: 'For asking aloud. Cards and a keyboard work without it.',
      allowed: 'The microphone is on. Your voice is never stored.',
      refused: 'The microphone is not available. You can ask by card and keyboard.',
    },
  },
  bar: {
    label: 'What to say',
    placeholder: 'Write what you would like to ask',
    send: 'Say it',
    transcript: 'Transcript',
    you: 'You',
    turnSideways: 'Turn the screen sideways for larger words.',
    controls: 'Choices in the room',
  },
  arrival: {
    age: { title: 'How old are you?', child: 'Under 14', adult: '14 or over' },
    notices: {
      title: 'Before you go in',
      aiTitle: 'This is an AI character',
      ai: 'Not a real person. The words are newly written from the records, and can be wrong.',
      healthTitle: 'Stay as you are',
      health:
        'You need not walk or kneel. If you feel dizzy or unwell, take the headset off and tell the staff.',
      healthOnScreen: 'You may skip any activity. If you feel dizzy or unwell, stop and tell the staff.',
      keptTitle: 'What is kept',
      kept: (linesDays: number, visitDays: number): string =>
        `Never your voice; your words only if you agree. The character’s lines stay ${days(linesDays)}, and what you did and made ${days(visitDays)}. Staff can show your view on a screen.`,
      nothingKeptTitle: 'Nothing is kept',
      nothingKept: 'This exhibit stores neither your voice, your name nor your words.',
      understood: 'I understand',
    },
    consent: {
      title: 'May we send your words to an AI abroad?',
      body: 'If you agree, what you say, and your name if you give it, goes as text to Claude, run by Anthropic in the United States, so that the answers fit your words. Your voice is not sent. What is sent falls under Anthropic’s retention policy. If you decline, you get the whole visit, with prepared answers.',
      no: 'Do not send them',
      yes: 'You may send them',
    },
    keep: {
      title: 'May the museum keep your words?',
      body: (visitDays: number): string =>
        `If you agree, what you say and write, and your name if you give it, is kept here as text for ${days(visitDays)}: for your keepsake, so that you can be remembered, and for staff to read when they look into a complaint or improve the answers. You can delete it with your keepsake’s code. If you decline, you still get the whole visit.`,
      no: 'Do not keep them',
      yes: 'You may keep them',
    },
    group: { title: 'You are ready', body: 'Your group will begin together in a moment.' },
    comfort: {
      title: 'How would you like to listen?',
      sound: 'Sound and captions',
      captions: 'Captions only, at my pace',
      accessible: 'Small movements, and more time',
      hasCode: 'I have been here before, and have my code',
    },
  },
  cards: { yes: 'Yes', no: 'No', 'go-on': 'Please go on', skip: 'Skip this' },
  headSigns: { yes: 'or nod', no: 'or shake your head' },
  tools: {
    questions: 'Questions',
    keyboard: 'Keyboard',
    repeat: 'Again',
    slower: 'Slower',
    faster: 'Faster',
    help: 'Help',
    finish: 'Finish',
  },
  talk: {
    closed: 'Hold to speak',
    open: 'You may speak',
    hearing: 'Listening',
    recognising: 'One moment',
  },
  caption: { next: 'Next' },
  placard: { ai: 'An AI character', about: 'About' },
  page: { close: 'Close', back: 'Topics', topics: 'What would you like to ask about?' },
  keyboard: { space: 'Space', send: 'Say it', empty: 'Press the letters to write' },
  finish: { title: 'Take your leave now?', no: 'Stay longer', yes: 'Finish' },
  help: {
    title: 'How to take part',
    body: 'Speak, or point at a card and press. Point at a thing in the room to ask about it. Nothing can be failed, and you may skip anything.',
    callStaff: 'Call the staff',
    stopSharing: 'Hide my words again',
  },
  alerts: {
    help: { title: 'You have asked for the staff', body: 'You may stop at any time.' },
    distress: {
      title: 'Let us pause here',
      body: 'This character is an AI, and cannot help you as a person can. It is all right to stop now.',
    },
    rudeness: { title: 'This visit is ending early', body: 'Harsh words went on after a warning.' },
    findStaff: 'Raise a hand, or speak to a member of staff near you.',
  },
  staff: {
    from: 'From the staff',
    read: 'OK',
    texts: {
      coming: 'A member of staff is on the way to you. Please stay as you are.',
      time: 'Your visit will end in a few minutes.',
      group: 'Your group is getting ready to move on.',
      stay: 'Please stay where you are. You need not walk.',
      'take-off': 'Please take the headset off now. We will help you.',
      closing: 'The gallery is closing soon.',
    },
    paused: {
      title: 'One moment, please',
      body: 'The staff have paused your visit. It will go on from here.',
    },
    evacuate: {
      title: 'Emergency',
      body: 'Take the headset off now, and follow the staff to the exit.',
    },
    share: {
      title: 'May others read along?',
      body: 'If you agree, the staff’s screen shows what you say, your letter and the replies to whoever is watching it, for this visit. You can hide them again under Help.',
      no: 'Keep them hidden',
      yes: 'They may read along',
    },
  },
  parting: {
    title: 'Thank you for your visit',
    kept: 'Your words are kept for a time, as you agreed.',
    notKept: 'The museum has not kept your words.',
    takeOff: 'Please take the headset off and hand it to the staff.',
    begin: 'Begin · 새로 시작',
  },
};

export type Messages = typeof en;
