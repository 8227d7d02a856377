# Her invitation to tell a memory, which pauses.yaml opens. It is only for an adult who lets their words be kept.
format: 1

rules:
  - id: another-memory
    on: count
    when: { count: { of: memories, atLeast: 1 }, below: { memories: 3 }, spare: 45 }
    then: [offer: memory]

offers:
  - id: memory
    ask: memory
    onStory: [count: memories, rapport: 2]
    choices:
      - id: tell
        label: { ko: 들려드릴게요, en: I will tell you }
        then: [offer: memory-heard]
      - id: leave
        label: { ko: 마음에만 둘게요, en: I would rather not }
        words: { ko: [기억이 안 나요, 생각이 안 나요, 모르겠어요], en: [cannot remember, do not remember] }
        then: [say: memory-left]
  - id: memory-heard
    ask: memory-heard
    onStory: [count: memories, rapport: 2]
    choices:
      - id: leave
        label: { ko: 마음에만 둘게요, en: I would rather not }
        words: { ko: [기억이 안 나요, 생각이 안 나요, 모르겠어요], en: [cannot remember, do not remember] }
        then: [say: memory-left]
