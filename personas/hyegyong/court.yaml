# What court life keeps count of and hands out. What happens is in rules/, and her words for it in lines/.
format: 1

preset: standard # For a visit for which staff chose none.
presets:
  off: []
  standard: [circle, mediation, stories, seals, seasons]
  family-day: [circle, mediation, stories, seals, seasons, gossip, tokens, challenges]

season: winter # Or spring, summer or autumn, each of the Eulhae year; or calendar.
seasons:
  spring:
    months: [3, 4, 5]
    light: "#fff2f6"
    sweets: "#e79ab0"
    setting:
      ko: 창경궁 경춘전, 1815년(을해년) 봄의 어느 아침
      en: Gyeongchunjeon Hall, Changgyeonggung Palace, on a morning in the spring of 1815
    letterOpening: { ko: 꽃 피는 봄날에, en: In the days of blossom }
    herLetter:
      ko: |-
        청연 보아라
        봄볕에 평안하냐
        어미는 잘 있다
        꽃이 피니 네 생각이 난다
        을해 봄날 어미
      en: |-
        To my daughter Cheongyeon
        Are you well this spring?
        Your mother is well.
        The plum is out; I think of you.
        Mother, in the spring of Eulhae
  summer:
    months: [6, 7, 8]
    light: "#edf9ff"
    sweets: "#c8403c"
    setting:
      ko: 창경궁 경춘전, 1815년(을해년) 여름의 어느 아침
      en: Gyeongchunjeon Hall, Changgyeonggung Palace, on a morning in the summer of 1815
    letterOpening: { ko: 긴 여름날에, en: In the long days of summer }
    herLetter:
      ko: |-
        청연 보아라
        더위에 평안하냐
        어미는 잘 있다
        비가 오니 네 생각이 난다
        을해 여름 어미
      en: |-
        To my daughter Cheongyeon
        Are you well in this heat?
        Your mother is well.
        It rained, and I thought of you.
        Mother, in the summer of Eulhae
  autumn:
    months: [9, 10, 11]
    light: "#fff4e4"
    sweets: "#c08a3e"
    setting:
      ko: 창경궁 경춘전, 1815년(을해년) 가을의 어느 아침
      en: Gyeongchunjeon Hall, Changgyeonggung Palace, on a morning in the autumn of 1815
    letterOpening: { ko: 바람 서늘한 가을날에, en: As the autumn wind turns cool }
    herLetter:
      ko: |-
        청연 보아라
        찬 바람에 평안하냐
        어미는 잘 있다
        잎이 지니 네 생각이 난다
        을해 가을 어미
      en: |-
        To my daughter Cheongyeon
        Are you well in this wind?
        Your mother is well.
        Leaves fall, and I think of you.
        Mother, in the autumn of Eulhae
  winter:
    months: [12, 1, 2]
    light: "#ffffff"
    sweets: "#e3b23c"
    letterOpening: { ko: 추운 섣달에, en: In the cold of the year's end }

# Her household, out of sight. The three attendants are invented, and every line about them says `fiction`.
circle:
  - { id: herself, group: royal, name: { ko: 혜경궁, en: Lady Hyegyong } }
  - { id: king, group: royal, name: { ko: 주상, en: the king } }
  - { id: dowager, group: royal, name: { ko: 왕대비, en: the queen dowager } }
  - { id: cheongyeon, group: kin, name: { ko: 청연, en: Cheongyeon } }
  - { id: yun, group: attendants, invented: true, name: { ko: 윤 상궁, en: Matron Yun } }
  - { id: sundeok, group: attendants, invented: true, name: { ko: 순덕, en: Sundeok } }
  - { id: okbun, group: attendants, invented: true, name: { ko: 옥분, en: Okbun } }

numbers:
  # Ties run from 0 to 100: close from 60, cool below 40. Those of real people are a reading of her memoirs,
  # and no rule may change them.
  tie-king: { between: [herself, king], start: 85, most: 100 }
  tie-dowager: { between: [herself, dowager], start: 90, most: 100 }
  tie-cheongyeon: { between: [herself, cheongyeon], start: 90, most: 100 }
  tie-sundeok-okbun: { between: [sundeok, okbun], start: 37, most: 100, lasts: true }
  tie-yun-sundeok: { between: [yun, sundeok], start: 62, most: 100, lasts: true }
  tie-yun-okbun: { between: [yun, okbun], start: 52, most: 100, lasts: true }
  # What each group thinks of the visitor.
  regard-attendants: { start: 50, most: 100, lasts: true }
  regard-royal: { start: 50, most: 100, lasts: true }
  regard-kin: { start: 50, most: 100, lasts: true }
  tokens: { start: 10, lasts: true }
  gifts: { lasts: true }
  challenges-met: { lasts: true }

# So that no side story is told twice, and she can speak of how it ended.
lastingMarks: [
  quarrel-ended, sided-with-sundeok, sided-with-okbun, mediated, letter-sent, thimble-found, feast-laid,
  swift-bow, swift-brush, swift-tea,
]

seals:
  - id: first-bow
    emblem: 問安
    name: { ko: 문안, en: The Greeting }
    for: { ko: 아침 문안을 올렸습니다, en: You paid her the morning greeting }
  - id: first-plaque
    emblem: 孝心
    name: { ko: 효심, en: A Filial Heart }
    for: { ko: 붓으로 편액을 썼습니다, en: You brushed a plaque }
    title: { ko: 글벗, en: Friend of the Brush }
  - id: first-letter
    emblem: 平安
    name: { ko: 평안, en: Good Tidings }
    for: { ko: 안부 편지를 썼습니다, en: You wrote to ask after someone }
  - id: first-tea
    emblem: 茶香
    name: { ko: 다향, en: Fragrant Tea }
    for: { ko: 다과상을 차렸습니다, en: You set the tea table }
  - id: four-courtesies
    emblem: 文質彬彬
    name: { ko: 문질빈빈, en: Heart and Manner }
    for: { ko: 네 가지 예를 모두 익혔습니다, en: You learnt all four courtesies }
  - id: eager-learner
    emblem: 好學
    name: { ko: 호학, en: Love of Learning }
    for: { ko: 다섯 가지를 여쭈었습니다, en: You asked her five things }
  - id: good-name
    emblem: 令名
    name: { ko: 영명, en: A Good Name }
    for: { ko: 나인들 사이에 좋은 소문이 났습니다, en: Her attendants spoke well of you }
    title: { ko: 귀한 벗, en: Honoured Friend }
  - id: peacemaker
    emblem: 和睦
    name: { ko: 화목, en: Harmony }
    for: { ko: 두 나인을 화해시켰습니다, en: You made peace between two attendants }
    title: { ko: 어진 벗, en: Peacemaker }
  - id: trusted
    emblem: 信義
    name: { ko: 신의, en: Good Faith }
    for: { ko: 속마음이 담긴 편지를 함께 의논했습니다, en: She trusted you with a private letter }
    title: { ko: 미더운 벗, en: Trusted Friend }
  - id: keen-eye
    emblem: 慧眼
    name: { ko: 혜안, en: A Keen Eye }
    for: { ko: 잃어버린 골무를 찾아 드렸습니다, en: You found her lost thimble }
  - id: shared-joy
    emblem: 同樂
    name: { ko: 동락, en: Shared Joy }
    for: { ko: 잔칫상을 함께 의논했습니다, en: You helped her plan a feast }
  - id: quick-hands
    emblem: 敏行
    name: { ko: 민행, en: Ready Hands }
    for: { ko: 세 가지 도전을 제시간에 마쳤습니다, en: You met all three challenges in time }

# The cabinet. Prices are in tokens, which stand for no money.
refund: 0.6
wares:
  - id: dasik
    kind: gift
    price: 5
    emblem: 食
    colour: "#d9b650"
    name: { ko: 송화 다식, en: pine-pollen sweets }
    words: { ko: [다식, 송화, 과자], en: [dasik, pollen, sweets] }
  - id: brush
    kind: gift
    price: 10
    emblem: 筆
    colour: "#8a6a45"
    name: { ko: 가는 붓, en: a fine brush }
    words: { ko: [붓], en: [brush] }
  - id: plum-spray
    kind: gift
    price: 10
    seasons: spring
    emblem: 梅
    colour: "#e79ab0"
    name: { ko: 매화 가지, en: a spray of plum }
    words: { ko: [매화, 꽃], en: [plum, blossom, flower] }
  - id: fan
    kind: gift
    price: 10
    seasons: summer
    emblem: 扇
    colour: "#7fae9b"
    name: { ko: 둥근 부채, en: a round fan }
    words: { ko: [부채], en: [fan] }
  - id: chrysanthemum
    kind: gift
    price: 10
    seasons: autumn
    emblem: 菊
    colour: "#dd9b3a"
    name: { ko: 국화 한 송이, en: a chrysanthemum }
    words: { ko: [국화, 꽃], en: [chrysanthemum, flower] }
  - id: wristlets
    kind: gift
    price: 10
    seasons: winter
    emblem: 溫
    colour: "#6f86a8"
    name: { ko: 누비 토시, en: quilted wristlets }
    words: { ko: [토시, 누비], en: [wristlets, quilted] }
  - id: pink-paper
    kind: paper
    price: 15
    emblem: 箋
    colour: "#f6dcd9"
    name: { ko: 분홍 편지지, en: pink letter paper }
    words: { ko: [분홍, 분홍색, 핑크], en: [pink] }
  - id: jade-paper
    kind: paper
    price: 20
    emblem: 箋
    colour: "#dcebdd"
    name: { ko: 옥색 편지지, en: jade letter paper }
    words: { ko: [옥색, 초록, 초록색], en: [jade, green] }
