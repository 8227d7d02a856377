# Tokens, the cabinet and gifts. The wares and their prices are in court.yaml.
format: 1

rules:
  - id: tokens-for-activity
    on: activity-done
    when: { with: tokens }
    then: [add: { tokens: 5 }]
  - id: tokens-for-seal
    on: seal
    when: { with: tokens }
    then: [add: { tokens: 10 }]

  - id: holdings-asked
    when: { with: tokens, intent: what-do-i-have }
    then: [reply: holdings]
  - id: seals-are-all-there-is
    when: { with: seals, without: tokens, intent: what-do-i-have }
    then: [reply: seals-held]
  # In mid-activity, or with no time to spare, she only says what it holds.
  - id: stock-asked
    when: { with: tokens, intent: cabinet }
    then: [reply: cabinet-stock]
  - id: cabinet-opened
    when: { with: tokens, intent: cabinet, spare: 30 }
    then: [offer: cabinet]
  - id: cabinet-stays-open
    on: choice
    when: { choice: [buy, give, hand-back], spare: 20 }
    then: [offer: cabinet]
  - id: cabinet-seen
    on: choice
    when: { choice: [buy, shut] }
    then: [mark: cabinet-seen]

offers:
  - id: cabinet
    ask: cabinet
    cannot: cabinet-cannot
    choices:
      - id: give
        trade: give
        label: { ko: "{thing} 드리기", en: "Give her {thing}" }
        then:
          - say: gift-received
          - add: { gifts: 1 }
          - rapport: 5
          - mood: { is: happy, seconds: 20 }
      - id: buy
        trade: buy
        label: { ko: "{thing} · 패 {price}개", en: "{thing}, for {price}" }
        then: [say: ware-bought]
      - id: to-hand-back
        when: { holding: true }
        label: { ko: 도로 넣을게요, en: Put something back }
        words: { ko: [도로, 돌려, 반납, 환불, 무르], en: [back, return, refund, sell] }
        then: [offer: hand-back]
      - id: shut
        label: { ko: 이제 됐어요, en: That is all }
        words: { ko: [닫아, 그만], en: [close, shut, enough, nothing] }
  - id: hand-back
    ask: hand-back
    choices:
      - id: hand-back
        trade: return
        label: { ko: "{thing} · 패 {price}개 돌려받기", en: "{thing}, for {price} back" }
        then: [say: ware-returned]
      - id: keep
        label: { ko: 그냥 가질게요, en: I will keep it }
        words: { ko: [그냥], en: [keep] }
