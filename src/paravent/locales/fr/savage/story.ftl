## Circonstances

savage-switch-in_the_wild = en pleine nature
savage-switch-in_a_town = en ville
savage-switch-high_society = dans la haute société
savage-switch-underworld = dans le milieu
savage-switch-attracted = face à qui peut être séduit
savage-switch-admirer = face à quelqu’un d’amical qui connaît son nom
savage-switch-balancing = pour un équilibre ou une culbute
savage-switch-acrobatics = pour une acrobatie
savage-switch-clues = pour chercher des indices
savage-switch-environment = contre les rigueurs du milieu
savage-switch-swimming = pour nager
savage-switch-traps = face à un piège
savage-switch-supernatural_evil = contre le mal (ou le bien) surnaturel
savage-switch-surprise = contre la surprise
savage-switch-machine = en maniant une machine
savage-switch-without_glasses = sans lunettes
savage-switch-sight = s’il faut y voir
savage-switch-far_sight = s’il faut voir dans une autre zone
savage-switch-far_without_glasses = pour voir dans une autre zone sans lunettes
savage-switch-depth = s’il faut juger des distances
savage-switch-cruelty_known = là où sa cruauté est connue
savage-switch-common_knowledge = pour la culture générale
savage-switch-supernatural = face au surnaturel
savage-switch-by_ear = à l’oreille
savage-switch-two_hands = s’il faut deux mains
savage-switch-phobia = en présence de l’objet de sa phobie

## Ce que tranche le MJ

savage-ruling-improvise = improvise un appareil avec les moyens du bord
savage-ruling-get_by = se débrouille dans une langue jamais apprise
savage-ruling-animal = fait venir son animal, un Extra allié
savage-ruling-followers = fait venir { $amount } suivants, des Extras alliés
savage-ruling-sidekick = fait venir son acolyte, un Joker Novice allié
savage-ruling-vehicle_soak = tente un encaissement pour son véhicule

## À la création

savage-creation-funds = { $amount } fois les fonds de départ
savage-creation-half_funds = la moitié des fonds de départ
savage-creation-languages_half = des langues à d6, autant que la moitié de son dé d’Intellect
savage-creation-languages = autant de langues que son dé d’Intellect
savage-creation-free_edge = un Atout de plus
savage-creation-smarts_points = { $amount } points de plus pour les compétences d’Intellect
savage-creation-attribute_points = { $amount } points d’attributs
savage-creation-skill_points = { $amount } points de compétences

## Ce qui se dit sans être joué

savage-remark-heals_sooner = guérit tous les { $amount } jours, que compte le MJ
savage-remark-repairs_faster = une { -raise } divise par deux la durée d’une réparation
savage-remark-animals_hold_back = les animaux ne l’attaquent pas les premiers, ce que joue le MJ
savage-remark-breaks_on_critical = un échec critique casse la machine, ce que raconte le MJ
savage-remark-breaks_on_one = un 1 sur le dé casse la machine utilisée, ce que raconte le MJ
## Autres circonstances

savage-switch-unaware = contre une victime qui ne se doute de rien
savage-switch-climbing_in_town = pour grimper en ville
savage-switch-sight_without_glasses = s’il faut y voir, sans lunettes
savage-switch-eye_covered = l’œil couvert
savage-switch-own_people = parmi les siens
savage-switch-wordless = sans dire un mot
savage-circumstance-already_big = à partir de la Taille 3
savage-circumstance-at_the_provoker = contre l’auteur de la provocation
savage-circumstance-deft_or_clever = en Agilité, en Intellect et dans leurs compétences
savage-circumstance-free_to_move = libre de ses mouvements
savage-circumstance-other_zone = contre une cible d’une autre zone
savage-circumstance-strength_damage = s’ils viennent de la Force
savage-circumstance-task = pour une tâche
savage-circumstance-unskilled_in_smarts = dans une compétence d’Intellect jamais apprise
savage-circumstance-vulnerable_foe = contre une cible Vulnérable
savage-rolling = sur un jet ({ $what })
savage-resisting = contre un jet ({ $what })
savage-does-up-to = { $does }, jusqu’à d12+{ $bonus }
savage-die-use-wild_die = le dé Joker
savage-ruling-denies_the_drop = pressent un coup imprévisible, et un succès annule l’attaque surprise
savage-ruling-senses_trap = pressent un piège ou un coup avant qu’il ne vienne
savage-creation-frail = un dé de moins en Force et en Vigueur, déjà compté sur la fiche

## Ce qu’accordent certains Atouts et Handicaps

savage-privilege-bennies_for_beasts = peut donner ses Jetons à ses animaux
savage-privilege-bennies_for_followers = peut donner ses Jetons à ceux qu’il commande
savage-privilege-share_bennies = peut donner ses Jetons à ses alliés
savage-privilege-bolster = quand il gagne une Épreuve, un allié cesse d’être Distrait ou Vulnérable
savage-privilege-craving = fait un jet de Vigueur par jour de manque, ou subit un niveau de Fatigue
savage-privilege-dabble = peut tenter un jet d’Intellect pour avoir une compétence à d4, ou à d6 sur une { -raise }, jusqu’au prochain essai
savage-privilege-deaf = échoue toujours
savage-privilege-drink = peut boire un verre, et gagne pour une heure ce qui suit
savage-privilege-forewarned = avant une embuscade, fait un jet de Perception à −{ $amount } pour commencer en attente
savage-privilege-long_throws = lance à 1, 2 et 4 cases de plus, avant leur conversion en zones
savage-privilege-lost_without_glasses = en perdant ses lunettes, devient Distrait, et aussi Vulnérable au niveau Majeur
savage-privilege-lower_card = reçoit deux cartes et garde la plus basse, sauf si l’une est un Joker
savage-privilege-offset = ignore { $amount } points de malus
savage-privilege-provoke = une fois par tour, une { -raise } en Provocation donne à la victime −2 contre tout autre, jusqu’au prochain Joker
savage-privilege-ready_on_a_raise = commence en attente après une { -raise } contre la surprise
savage-privilege-retort = résister avec une { -raise } à la Provocation ou à l’Intimidation rend l’attaquant Distrait
savage-privilege-rouse = peut éprouver tous les adversaires d’une zone, par Provocation ou Intimidation
savage-privilege-strong_athlete = peut résister en Force à une Épreuve d’Athlétisme
savage-privilege-work_the_room = peut soutenir { $amount } alliés à la fois, en Persuasion ou en Performance

## Leurs actions, et leurs lignes du journal

savage-action-pass_benny = Donner un Jeton à un allié
savage-field-receiver = À
savage-nobody-to-give-to = Personne ici ne peut recevoir ce Jeton.
savage-passes-benny = { $who } donne un Jeton à { $target }.
savage-lacks-the-ability = { $who } n’a aucune capacité qui le permette.
savage-action-dabble = Improviser une compétence
savage-field-dabbled = Compétence
savage-dabbles = { $who } tente d’improviser : { $skill }.
savage-has-picked-up = { $who } a pour l’instant d{ $sides } en { $skill }.
savage-state-dabbling = Compétence improvisée
savage-action-drink = Boire un verre
savage-drinks = { $who } boit un verre, et reprend courage.
savage-sobers-up = L’alcool cesse d’agir pour { $who }.
savage-state-emboldened = Ivresse
savage-action-go_without = Un jour de manque
savage-goes-without = { $who } passe un jour en manque.
savage-cannot-hear = { $who } n’entend rien : cela échoue toujours.
savage-action-rouse = Éprouver toute une zone
savage-field-roused = Zone
savage-rouses = { $who } s’en prend à toute une foule ({ $trait }).
savage-action-work_the_room = Soutenir plusieurs alliés
savage-field-audience = Alliés
savage-too-many-to-support = Choisissez de 1 à { $limit } alliés.
savage-works-the-room = { $who } galvanise { $allies } ({ $trait }).
savage-state-provoked = Provoqué
savage-ask-bolster = Qui { $who } réconforte ?
savage-bolsters = { $who } réconforte { $target }, qui n’est plus { $condition }.
savage-resist-retort = A le dernier mot
savage-senses-danger = { $who } flaire un danger.
savage-starts-on-hold = { $who } l’avait senti venir, et commence en attente.
savage-term-sixth-sense = Simple pressentiment
savage-section-derived = Autres valeurs
savage-figure-funds = Fonds de départ
savage-figure-languages = Langues
savage-term-offset = Malus ignorés
savage-state-injured_arm = un bras est inutilisable
savage-either = { $first } ou { $then }
