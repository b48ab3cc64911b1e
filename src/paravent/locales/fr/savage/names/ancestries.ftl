savage-people-human = Humain
savage-people-dwarf = Nain
savage-people-elf = Elfe
savage-people-half_elf = Demi-elfe
savage-people-nimble_half_elf = Demi-elfe agile
savage-people-half_folk = Halfelin
savage-people-half_orc = Demi-orque
