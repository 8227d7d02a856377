# Her household: how its ties drift, how word of the visitor travels, and making peace.
format: 1

rules:
  # With each activity a tie drifts the way that it leans.
  - id: maids-drift-apart
    on: activity-done
    when: { with: circle, below: { tie-sundeok-okbun: 40 } }
    then: [add: { tie-sundeok-okbun: -2 }]
  - id: maids-drift-together
    on: activity-done
    when: { with: circle, atLeast: { tie-sundeok-okbun: 60 } }
    then: [add: { tie-sundeok-okbun: 2 }]
  - id: sundeok-drifts-from-yun
    on: activity-done
    when: { with: circle, below: { tie-yun-sundeok: 40 } }
    then: [add: { tie-yun-sundeok: -2 }]
  - id: sundeok-drifts-to-yun
    on: activity-done
    when: { with: circle, atLeast: { tie-yun-sundeok: 60 } }
    then: [add: { tie-yun-sundeok: 2 }]
  - id: okbun-drifts-from-yun
    on: activity-done
    when: { with: circle, below: { tie-yun-okbun: 40 } }
    then: [add: { tie-yun-okbun: -2 }]
  - id: okbun-drifts-to-yun
    on: activity-done
    when: { with: circle, atLeast: { tie-yun-okbun: 60 } }
    then: [add: { tie-yun-okbun: 2 }]

  # Sundeok, at the door, sees what the visitor does. Matron Yun is pleased to be told first, and Okbun is
  # put out to be told last.
  - id: deed-is-told
    on: activity-done
    when: { with: gossip, accepted: true }
    then:
      - add: { tie-yun-sundeok: 2, tie-sundeok-okbun: -2, regard-attendants: 5 }
  - id: plaque-is-told
    on: activity-done
    when: { with: gossip, activity: calligraphy, accepted: true }
    then: [add: { regard-royal: 10 }]
  - id: letter-is-told
    on: activity-done
    when: { with: gossip, activity: letter, accepted: true }
    then: [add: { regard-kin: 10 }]
  - id: rudeness-is-told
    when: { with: gossip, move: rude }
    then: [add: { regard-attendants: -15 }]
  - id: good-name-spreads
    on: count
    when: { with: gossip, atLeast: { regard-attendants: 65 } }
    then: [seal: good-name]
  - id: good-name-reported
    on: seal
    when: { thing: good-name }
    then: [mention: good-name]

  # Asked about someone who really lived, she gives the fact, and then a word by the tie.
  - id: king-asked
    when: { with: circle, fact: grandson, atLeast: { tie-king: 60 } }
    once: true
    then: [mention: close-to-king]
  - id: dowager-asked
    when: { with: circle, fact: daughter-in-law, atLeast: { tie-dowager: 60 } }
    once: true
    then: [mention: close-to-dowager]
  - id: cheongyeon-asked
    when: { with: circle, fact: daughters, atLeast: { tie-cheongyeon: 60 } }
    once: true
    then: [mention: close-to-cheongyeon]

  - id: household-asked
    when: { with: circle, intent: household }
    then: [reply: household, count: household-asked]
  - id: sundeok-asked
    when: { with: circle, intent: about-sundeok }
    then: [reply: about-sundeok]
  - id: okbun-asked
    when: { with: circle, intent: about-okbun }
    then: [reply: about-okbun]
  - id: yun-asked
    when: { with: circle, intent: about-yun }
    then: [reply: about-yun]
  - id: regard-asked
    when: { with: gossip, intent: what-they-say }
    then: [reply: regard-attendants, say: regard-royal, say: regard-kin]

  - id: mediation-offered
    on: count
    when: { with: mediation, count: { of: household-asked, atLeast: 1 }, below: { tie-sundeok-okbun: 40 }, spare: 70 }
    once: true
    then: [offer: mediation]
  - id: peace-made
    on: count
    when: { atLeast: { words-carried: 2 } }
    once: true
    then:
      - add: { tie-sundeok-okbun: 20, regard-attendants: 10 }
      - mark: mediated
      - say: peace-made
      - seal: peacemaker
      - rapport: 4
  - id: mediation-goes-on
    on: choice
    when: { choice: [hear-sundeok, hear-okbun, tell-okbun, tell-sundeok], below: { words-carried: 2 } }
    then: [offer: mediation]

offers:
  - id: mediation
    ask: mediation
    cannot: mediation-hear-first
    choices:
      - id: hear-sundeok
        when: { unmarked: heard-sundeok }
        label: { ko: 순덕의 말을 들어 볼게요, en: Let me hear Sundeok }
        words: { ko: [순덕, 순덕이, 침방], en: [Sundeok, seamstress] }
        then: [say: sundeok-says, mark: heard-sundeok, count: sides-heard]
      - id: hear-okbun
        when: { unmarked: heard-okbun }
        label: { ko: 옥분의 말을 들어 볼게요, en: Let me hear Okbun }
        words: { ko: [옥분, 옥분이, 소주방], en: [Okbun, cook] }
        then: [say: okbun-says, mark: heard-okbun, count: sides-heard]
      - id: tell-okbun
        when: { atLeast: { sides-heard: 2 }, unmarked: told-okbun }
        label: { ko: 옥분에게 전해 주세요, en: Carry word to Okbun }
        words: { ko: [옥분, 옥분이, 소주방], en: [Okbun, cook] }
        then: [say: okbun-is-told, mark: told-okbun, count: words-carried]
      - id: tell-sundeok
        when: { atLeast: { sides-heard: 2 }, unmarked: told-sundeok }
        label: { ko: 순덕에게 전해 주세요, en: Carry word to Sundeok }
        words: { ko: [순덕, 순덕이, 침방], en: [Sundeok, seamstress] }
        then: [say: sundeok-is-told, mark: told-sundeok, count: words-carried]
      - id: leave
        label: { ko: 두 사람에게 맡길게요, en: Let us leave it to them }
        then: [say: left-to-them]
