# The four side stories, which pauses.yaml opens. One that is passed over may come up on another visit.
format: 1

offers:
  - id: quarrel
    ask: quarrel
    choices:
      - id: side-with-sundeok
        label: { ko: 순덕의 말이 옳아요, en: Sundeok is in the right }
        words:
          ko: [순덕, 순덕이, 침방, 옥분이 * 잘못, 옥분이 * 사과, 옥분이 * 탓]
          en: [Sundeok, seamstress, Okbun * wrong, Okbun * apologise, Okbun * fault, Okbun * sorry]
        then:
          - say: quarrel-for-sundeok
          - add: { tie-sundeok-okbun: -5, tie-yun-sundeok: 5 }
          - mark: [quarrel-ended, sided-with-sundeok]
      - id: side-with-okbun
        label: { ko: 옥분의 말이 옳아요, en: Okbun is in the right }
        words:
          ko: [옥분, 옥분이, 소주방, 순덕이 * 잘못, 순덕이 * 사과, 순덕이 * 탓]
          en: [Okbun, cook, Sundeok * wrong, Sundeok * apologise, Sundeok * fault, Sundeok * sorry]
        then:
          - say: quarrel-for-okbun
          - add: { tie-sundeok-okbun: -5, tie-yun-okbun: 5 }
          - mark: [quarrel-ended, sided-with-okbun]
      - id: reconcile
        label: { ko: 둘을 화해시켜 주세요, en: Let them make peace }
        words:
          ko: [화해, 중재, 둘 다, 함께, 같이, 서로]
          en: [peace, mediate, reconcile, both, neither, together, make up]
        then:
          - say: quarrel-mended
          - add: { tie-sundeok-okbun: 15, regard-attendants: 10 }
          - mark: quarrel-ended
          - seal: peacemaker
          - rapport: 4
      - id: leave
        label: { ko: 두 사람에게 맡길게요, en: Let us leave it to them }
        then: [say: left-to-them]

  - id: private-letter
    ask: private-letter
    choices:
      - id: write-frankly
        label: { ko: 보고 싶다고 쓰세요, en: Tell her that you miss her }
        words: { ko: [보고 싶다, 솔직, 솔직히, 그대로, 속마음], en: [miss, truth, honest, frankly, come, tell her so] }
        then: [say: letter-frank, mark: letter-sent, add: { regard-kin: 10 }, seal: trusted, rapport: 4]
      - id: write-gently
        label: { ko: 잘 있다고만 쓰세요, en: Say only that you are well }
        words:
          ko: [잘 있다, 잘 지낸다, 걱정, 보고 싶다고 쓰지 마세요]
          en: [are well, spare, worry, do not worry, do not tell]
        then: [say: letter-gentle, mark: letter-sent, seal: trusted, rapport: 4]
      - id: leave
        label: { ko: 마마께서 정하세요, en: That is for you to say }
        then: [say: letter-kept]

  - id: thimble
    ask: thimble
    choices:
      - id: under-cushion
        when: { unmarked: looked-under-cushion }
        label: { ko: 방석 밑을 보세요, en: Under the cushion }
        words: { ko: [방석, 보료], en: [cushion, mat] }
        then: [say: thimble-not-there, mark: looked-under-cushion, offer: thimble]
      - id: among-books
        label: { ko: 책 사이를 보세요, en: Among the books }
        words: { ko: [책, 책갈피], en: [book, books] }
        then: [say: thimble-found, mark: thimble-found, seal: keen-eye, rapport: 4]
      - id: by-mirror
        when: { unmarked: looked-by-mirror }
        label: { ko: 경대 서랍을 보세요, en: In the mirror stand }
        words: { ko: [경대, 거울, 서랍], en: [mirror, drawer] }
        then: [say: thimble-not-there, mark: looked-by-mirror, offer: thimble]
      - id: leave
        label: { ko: 곧 나올 거예요, en: It will turn up }
        then: [say: thimble-left]

  - id: feast
    ask: feast
    choices:
      - id: noodles
        label: { ko: 국수가 좋겠어요, en: Long noodles }
        words: { ko: [국수, 면], en: [noodles] }
        then: [say: feast-noodles, offer: feast-order]
      - id: rice-cakes
        label: { ko: 떡이 좋겠어요, en: Rice cakes }
        words: { ko: [떡], en: [cakes, rice] }
        then: [say: feast-rice-cakes, offer: feast-order]
      - id: leave
        label: { ko: 다음에 도울게요, en: Another time }
        then: [say: feast-left]
  - id: feast-order
    ask: feast-order
    choices:
      - id: eldest-first
        label: { ko: 나이 든 분부터요, en: The eldest first }
        words: { ko: [어른, 나이, 상궁, 윤 상궁], en: [eldest, oldest, elder, matron, Yun] }
        then: [say: feast-eldest, add: { tie-yun-okbun: 5 }]
      - id: cooks-first
        label: { ko: 음식 만든 이부터요, en: The cooks first }
        words: { ko: [음식, 만든, 옥분, 소주방], en: [cooks, cook, Okbun] }
        then: [say: feast-cooks, add: { tie-sundeok-okbun: 5 }]
      - id: all-together
        label: { ko: 마마께서 정하세요, en: That is for you to say }
        words: { ko: [함께, 같이, 모두], en: [together, everyone] }
        then: [say: feast-together]

rules:
  - id: feast-laid
    on: choice
    when: { choice: [eldest-first, cooks-first, all-together] }
    then: [mark: feast-laid, add: { regard-attendants: 10 }, seal: shared-joy, rapport: 4]
