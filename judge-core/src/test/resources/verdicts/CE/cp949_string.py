# says=main.py:2 says=UTF-8
print('# ¾È³ç')
