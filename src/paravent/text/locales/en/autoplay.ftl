autoplay-one-side =
    { $missing ->
        [foes] There is no foe able to fight. Add one to the scene, then rehearse again.
       *[players] There is no player’s character or ally able to fight. Add one to the scene, then rehearse again.
    }
autoplay-never-meet = The two sides can never meet: no way and no line of fire leads from one to the other. Link their zones, open a door or move someone.
autoplay-no-tactics = This game cannot play its fights by itself.
autoplay-unknown-tactic = There is no tactic “{ $name }”. { $hint }
