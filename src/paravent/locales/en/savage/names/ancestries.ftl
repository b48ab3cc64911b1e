savage-people-human = Human
savage-people-dwarf = Dwarf
savage-people-elf = Elf
savage-people-half_elf = Half-Elf
savage-people-nimble_half_elf = Nimble Half-Elf
savage-people-half_folk = Half-Folk
savage-people-half_orc = Half-Orc
