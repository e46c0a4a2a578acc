party:
  Digger: {bonuses: {Dig: [5, 14], Nerve: [3, 10]}}
  Runner: {bonuses: {Scamper: [5, 14], Hide: [4, 12], Bolt: [3, 10]}}
  Elder: {bonuses: {Sniff: [5, 14], Bluster: [4, 12]}}
