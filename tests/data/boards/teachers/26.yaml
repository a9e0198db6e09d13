# Snakes and ladders for Y5 computing
name: Debugging Dash
size: 40
ladders:
  - start: 3
    end: 17
  - start: 12
    end: 26
  - start: 24
    end: 36
snakes:
  - start: 21
    end: 8
  - start: 32
    end: 14
  - start: 39
    end: 28
miss_a_turn: [10, 30]
