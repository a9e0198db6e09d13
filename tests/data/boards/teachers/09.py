# Code Club snakes and ladders - week 5

board_size = 100

ladders = {4: 25, 13: 46, 33: 49, 42: 63, 50: 69, 74: 92}
snakes = {27: 5, 40: 3, 43: 18, 66: 45, 89: 53, 99: 41}
