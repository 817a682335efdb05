S We arrived to airport .
A 2 3|||Place|||at the|||REQUIRED|||-NONE-|||0

S I went in park .
A 2 3|||Place|||to the|||REQUIRED|||-NONE-|||0

S She waited in station .
A 2 3|||Place|||at the|||REQUIRED|||-NONE-|||0

S He have a gardn .
A 1 2|||Verb|||has|||REQUIRED|||-NONE-|||0
A 3 4|||Spelling|||garden|||REQUIRED|||-NONE-|||0

S They came at party .
A 2 3|||Place|||to the|||REQUIRED|||-NONE-|||0

S My sister like musik .
A 2 3|||Verb|||likes|||REQUIRED|||-NONE-|||0
A 3 4|||Spelling|||music|||REQUIRED|||-NONE-|||0

S It was a long day .
A -1 -1|||noop|||-NONE-|||REQUIRED|||-NONE-|||0

S He arrived to office .
A 2 3|||Place|||at the|||REQUIRED|||-NONE-|||0

S The dog eat the bred .
A 2 3|||Verb|||eats|||REQUIRED|||-NONE-|||0
A 4 5|||Spelling|||bread|||REQUIRED|||-NONE-|||0

S We sat on kitchen .
A 2 3|||Place|||in the|||REQUIRED|||-NONE-|||0

S She want a bycicle .
A 1 2|||Verb|||wants|||REQUIRED|||-NONE-|||0
A 3 4|||Spelling|||bicycle|||REQUIRED|||-NONE-|||0

S You arrived in door .
A 2 3|||Place|||at the|||REQUIRED|||-NONE-|||0

