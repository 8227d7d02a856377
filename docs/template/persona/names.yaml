# People, places and years that the character and visitors call by different names.
# For none, write `names: []`.
format: 1

names:
  - id: primer
    hers: { ko: [천자문], en: [Thousand Character Classic] } # REWRITE
    modern: { en: [Cheonjamun, Qianziwen] }
    misheard: { ko: [천자 문, 천자믄] }
    gloss: { ko: 한자 학습서, en: a primer of Chinese characters }
    fact: first-book
