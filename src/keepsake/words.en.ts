import { type KeepsakeRefusal, LIMITS } from '../protocol/keepsake-page.ts';

export const en = {
  locale: 'en-GB',
  languageName: 'English',
  pageTitle: 'Munan: a keepsake',
  cover: {
    slip: '문안',
    lead: 'A keepsake of your call on',
    title: (host: string) => host,
    guest: (name: string) => `For ${name}`,
  },
  plaque: { caption: (character: string) => `${character}, from your own brush` },
  parting: { from: (host: string) => `${host}, on parting` },
  seals: {
    title: 'Your seals',
    count: (earned: number, inAll: number) =>
      earned < inAll
        ? `${earned} of ${inAll}. The others wait for another visit.`
        : `All ${inAll} are yours.`,
  },
  letter: {
    title: 'Your letter',
    legend: '謹封',
    partial: 'The lines in your own words were not kept, so only those that you chose from cards are here.',
  },
  earlierVisit: {
    title: (date: string) => `From your call on ${date}`,
    expiry: (date: string) => `This part is kept until ${date}.`,
  },
  learnt: {
    title: 'What you heard',
    imagined: 'imagined for the exhibit',
    contested: 'historians differ',
    sources: 'Sources',
  },
  memoir: {
    title: 'Your memoir',
    notice: 'A chapter of your memoir is ready to read',
    invitation: (waiting: number, chapters: number): string => {
      if (waiting > 0) return 'Add another memory, and they will be drafted into a chapter.';
      return chapters > 0
        ? 'More memories will make another chapter.'
        : 'Your life is worth writing down too. A few memories are enough for a first chapter.';
    },
    writing: 'Your chapter is being drafted. It will appear here.',
    delayed: 'Your chapter is taking longer than usual. Your memories are safe; please look again later.',
    stories: 'Your memories, as you told them',
    usedIn: (chapter: number) => `in chapter ${chapter}`,
  },
  storyForm: {
    title: 'Add a memory',
    label: 'What do you remember?',
    maySend:
      'Send this memory to Claude, an AI model run by Anthropic in the United States, to draft the chapter. Otherwise your own words are set in order.',
    add: 'Keep this memory',
  },
  chapter: {
    draft: 'Draft',
    read: 'Read the draft',
    photo: 'A photo chosen by the author',
    byModel: 'Written by an AI model from the author’s own stories.',
    byModelEdited: 'Drafted by an AI model from the author’s own stories, and edited by the author.',
    byVisitor: 'In the author’s own words.',
    edit: 'Edit',
    addPhoto: 'Add a photo',
    removePhoto: 'Remove photo',
    publish: 'Publish',
    aboutPublishing:
      'Once published, it can be printed, saved and shared. Publishing alone shows it to nobody.',
    erase: 'Delete this chapter',
    eraseWarning:
      'This takes the chapter, its photo and its memories out of your memoir. To delete the museum’s record of your talk too, delete the keepsake.',
    share: 'Share by a link',
    link: 'This link shows the chapter, and nothing else of yours',
    send: 'Send the link',
    stopSharing: 'Stop sharing',
    unpublish: 'Back to draft',
  },
  editor: { title: 'Title', text: 'Chapter', cancel: 'Cancel', save: 'Save changes' },
  colophon: {
    title: 'Come again',
    returning:
      'Give this code on your next visit to be remembered. It also opens this page, so keep it to yourself.',
    save: 'Save as a file',
    fileName: 'munan-keepsake.html',
    print: 'Print',
    expiry: (date: string) => `This page is deleted on ${date}. A saved file is yours for good.`,
    erase: 'Delete my keepsake',
    eraseWarning:
      'This deletes your keepsake and everything that the museum kept of your words, at once and for good. Your code and any shared links will stop working.',
  },
  confirm: { keep: 'Keep it', erase: 'Delete' },
  codeForm: {
    title: 'Open your keepsake',
    label: 'The code from the end of your visit',
    open: 'Open',
    instead: 'Open it with your code',
  },
  messages: {
    opening: { title: 'Unrolling…', body: '' },
    unreachable: {
      title: 'The museum cannot be reached',
      body: 'Check your connection. This page will try again.',
    },
    unknown: {
      title: 'There is no keepsake here',
      body: 'It may have expired or been deleted. If your visit has only just ended, it may still be on its way.',
    },
    unshared: { title: 'This chapter is not shared', body: 'Its author may have taken it back.' },
    deleted: { title: 'Your keepsake is deleted', body: 'Thank you for your call. Go well.' },
  },
  trouble: {
    unreachable: 'The museum could not be reached. Please try again.',
    unknown:
      'Nothing was found. It may have expired or been deleted, or still be on its way from the headset.',
    'bad-code': 'A code has ten letters and digits.',
    'too-many-tries': 'There have been too many tries. Please wait a minute.',
    'too-often': 'That was a lot at once. Please wait a minute.',
    'bad-input': 'Something is empty or too long.',
    'too-large': `That is too large. A photo may be up to ${LIMITS.photoBytes / 1e6} MB.`,
    'not-a-photo': 'That file could not be read. Please choose a JPEG, PNG or WebP photo.',
    'too-many-stories': `A keepsake holds up to ${LIMITS.stories} memories.`,
    'no-memoir': 'This keepsake has no memoir.',
    unread: 'Please read the draft first.',
    published: 'Take the chapter back to a draft to change it.',
    draft: 'Publish the chapter first.',
  } satisfies Record<KeepsakeRefusal | 'unreachable', string>,
};
