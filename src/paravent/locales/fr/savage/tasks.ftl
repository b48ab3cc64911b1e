savage-task-dramatic_task = Tâche dramatique
savage-task-chase = Poursuite
savage-task-card_chase = Poursuite
savage-task-quick_encounter = Rencontre rapide
savage-task-social_conflict = Conflit social

## Forms

savage-task-field-test = Compétence
savage-task-field-rival_test = Compétence des rivaux
savage-field-task_rounds = Manches
savage-field-tokens = Marqueurs nécessaires
savage-field-dealt = Distribuer des cartes, un trèfle étant une complication
savage-field-dangerous = Dangereuse : un échec blesse
savage-field-debate = Le rival plaide aussi, devant un tiers
savage-field-faster = Le camp le plus rapide
savage-faster-party = Celui des joueurs
savage-faster-rivals = Celui des rivaux
savage-faster-nobody = Aucun
savage-field-twice_as_fast = Deux fois plus rapide
savage-field-length = Cartes de la piste
savage-field-round_limit = Manches au plus (0 : sans limite)
savage-field-squares = Une carte vaut
savage-chase-scale-5 = 5 cases : à pied, à cheval, en voiture
savage-chase-scale-25 = 25 cases : navires, avions
savage-chase-scale-50 = 50 cases : jets
savage-field-lead = Avance des fuyards, en cartes
savage-field-move = Changer de position
savage-chase-move-action = Par une action (+2)
savage-chase-move-free = Gratuitement
savage-chase-move-back_1 = Reculer de 1
savage-chase-move-back_2 = Reculer de 2
savage-field-evade = Zigzaguer : −2 aux attaques subies, et aux siennes
savage-field-steadies = Se stabiliser : pas de malus d’instabilité, mais Vulnérable
savage-action-chase_attack = Attaquer
savage-action-chase_flee = Semer les poursuivants
savage-action-chase_force = Serrer un rival
savage-action-chase_evade = Zigzaguer (−4)
savage-note-club = Un trèfle : si ce jet échoue, toute la tâche échoue. Vous pouvez passer.

## Screens

savage-track-tokens = Marqueurs
savage-track-successes = Succès
savage-track-ours = Le groupe
savage-track-theirs = L’adversaire
savage-on-card = { $name }, sur { $card }
savage-got-away = hors d’atteinte
savage-left-behind = hors course
savage-goal-agreement = Chances d’emporter la décision
savage-supposes-clubs = Qui tient un trèfle lance ou passe, selon ce qui vaut le mieux.
savage-supposes-one-card = Chaque carte à venir est comptée comme tirée seule d’un paquet complet.
savage-supposes-skill = On suppose que chacun lance la compétence proposée.
savage-supposes-speaker = On suppose que le premier du groupe parle.
savage-supposes-d6 = On suppose un d6 à un rival dont la fiche est secrète.
savage-supposes-running = On suppose que tous emploient leur action à courir, et que les incidents ne ralentissent personne. L’arrivée est un arbitrage de Paravent : les fuyards doivent atteindre la dernière carte au plus tard dans la même manche qu’un poursuivant.
savage-supposes-upper-hand = Attaques et complications ne sont pas comptées. Le score est un arbitrage de Paravent : la plus haute carte gagne la manche, et l’égalité finale profite aux fuyards.

## Log

savage-task-roll = { $who } fait un jet : { $trait } ({ $task }).
savage-argues = { $who } argumente face à { $target } ({ $trait }).
savage-rolls-wounds = Les blessures que subit { $who }.
savage-track-laid = La piste : { $cards }.
savage-complication = Un trèfle : { $who } affronte une complication ({ $trait }).
savage-mishap =
    { $who } a un incident{ $ruled ->
        [yes] .
       *[other] { " " }: le MJ dit ce qu’il advient du véhicule.
    }
savage-keeps-saddle = { $who } tente de rester en selle ({ $trait }).
savage-forces = { $who } serre { $target } de près ({ $trait }).
savage-tries-to-flee = { $who } tente de semer ses poursuivants ({ $trait }).
savage-gets-away = { $who } s’échappe.
savage-evades = { $who } ne fait que zigzaguer.
savage-out-of-the-chase = { $who } est hors course.
savage-term-club = Trèfle
savage-term-faster = Plus rapide
savage-term-as_an_action = Par une action
savage-term-complication = Complication
savage-term-evading = En zigzag
savage-term-evasive_target = Cible en zigzag
savage-term-pursuers_near = Poursuivants proches
savage-verdict-ruined = La complication ruine tout.
savage-verdict-refused = C’est non.
savage-verdict-least-help = Le moins d’aide possible.
savage-verdict-on-conditions = C’est oui, à certaines conditions.
savage-verdict-and-more = C’est oui, et plus encore.
savage-verdict-undecided = Aucun camp ne l’emporte.
savage-verdict-comes-to-blows = On en vient aux mains.

## Refusals

savage-chase-in-a-fight = Terminez d’abord le combat : une poursuite distribue ses propres cartes.
savage-chase-not-dealt = Les attaques attendent que tous aient lancé : { $who }.
savage-chase-no-attack = { $who } n’a pas de carte qui permette d’attaquer dans cette manche.
savage-chase-higher-card = { $target } a une carte plus haute.
savage-chase-out-of-reach = { $target } est hors de portée : { $weapon }.
savage-chase-nobody-near = Aucun rival n’est à une carte ou moins.
savage-chase-too-close = Il faut { $cards } cartes entre le fuyard et chaque poursuivant.
savage-chase-move-back_0 = Rester
savage-holds-back = { $who } ne cherche pas à gagner du terrain.
