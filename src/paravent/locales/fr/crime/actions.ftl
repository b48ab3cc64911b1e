## Actions

crime-action-test = Test
crime-action-contest = Contre un autre personnage
crime-action-unlock = Ouvrir la serrure
crime-action-overcome = S’attaquer à l’obstacle
crime-action-coup_de_pouce = Coup de Pouce
crime-action-sacree_veine = Demander une Sacrée Veine
crime-action-grant_veine = Accorder la Sacrée Veine
crime-action-deny_veine = Refuser la Sacrée Veine
crime-action-give_baraka = Donner un point de Baraka
crime-action-brawl = Bagarre
crime-action-shoot = Tirer
crime-action-reload = Recharger
crime-action-pick_up = Ramasser l’arme
crime-action-break_free = Se dégager
crime-action-release = Lâcher prise
crime-action-take_cover = Se mettre à couvert
crime-action-wait = Passer son tour
crime-action-plan_riposte = Choisir sa riposte
crime-action-move = Se déplacer
crime-action-engage = Aller au contact
crime-action-flee = Fuir
crime-action-climb = Escalader
crime-action-use_door = Ouvrir ou fermer la porte
crime-action-start_fight = Lancer le combat
crime-action-next_phase = Phase suivante
crime-action-end_fight = Finir le combat
crime-action-edit_round = Modifier le tour
crime-action-end_scene = Finir la scène
crime-action-new_adventure = Nouvelle aventure
crime-action-harm = Infliger un coup
crime-action-care = Faire soigner
crime-action-tell_blunder = Raconter la maladresse
crime-action-new_player = Nouveau PJ
crime-action-new_second_role = Nouveau second rôle
crime-action-edit = Modifier

## Standing buttons

crime-shortcut-after-players = Aux adversaires
crime-shortcut-after-foes = Tour suivant
crime-shortcut-barrier = { $talent } : { $what } ({ $who })
crime-shortcut-grant = Accorder la Sacrée Veine ({ $who })
crime-shortcut-deny = La refuser ({ $who })
crime-shortcut-blunder = Raconter la maladresse ({ $who })
crime-shortcut-tie-up = Ligoter { $who }

## Fields

crime-field-talent = Talent ou qualité
crime-field-rival_talent = En face, on répond avec
crime-field-other_talent = S’y prendre autrement
crime-field-use = Pour
crime-field-difficulty = Difficulté
crime-field-against = Contre
crime-field-also_against = Aussi contre (le pire compte)
crime-field-foe_attack = L’adversaire attaque avec
crime-field-also_relevant = Autre point fort qui s’applique
crime-field-autorite = L’Autorité adverse s’ajoute
crime-field-opposition = Second rôle inventé sur le moment
crime-field-purpose = Dans quel but, pour le journal
crime-field-takes_action = C’est l’action du tour
crime-field-door = Porte
crime-field-obstacle = Obstacle
crime-field-zone = Zone
crime-field-wish = L’heureux hasard, si vous voulez l’écrire
crime-field-target = Cible
crime-field-no_mercy = S’acharner sur une cible hors de combat
crime-field-attack = Attaque
crime-field-effect = Effet
crime-field-riposte = Après un coup de maître en défense
crime-field-gun = Arme
crime-field-weapon = Arme
crime-field-range = Portée
crime-field-empty_gun = Vider l’arme : toucher, c’est tuer
crime-field-visibility = Visibilité
crime-field-stance = La cible est
crime-field-cover_nearby = La cible a un abri où plonger
crime-field-let_go = Personne ne s’y oppose
crime-field-surprise = Qui est surpris
crime-field-round = Tour
crime-field-phase = Qui agit
crime-field-deaths = Meurt faute de soins
crime-field-cause = Cause, pour le journal
crime-field-blunder = Ce qui arrive
crime-field-talents = Talents
crime-field-points_forts = Points forts
crime-field-cador = Cador en
crime-field-proie_facile = Proie facile
crime-field-found_out = Ce que les joueurs savent
crime-field-weapons = Armes
crime-field-baraka = Baraka
crime-field-health = Blessures
crime-field-knockout = Pour cette scène
crime-field-stunned = Sonné (le prochain coup assomme)
crime-field-reeling = Doit encore perdre un tour (sonné)
crime-field-sans_defense = Sans défense
crime-field-cared_for = A reçu des soins
crime-field-scenes_without_care = Scènes finies sans soins
crime-field-pris_de_court = Pris de court
crime-field-turn = Ce tour
crime-field-movement = Mouvement restant
crime-field-in_cover = À couvert
crime-field-fleeing = En fuite
crime-field-held_by = Immobilisé par
crime-field-new_talent = Ajouter un talent hors liste
crime-field-new_score = Son score
crime-field-dropped = À terre
crime-field-in_hand = En main
crime-field-new_weapon = Ajouter une arme
crime-field-new_weapon_name = Son nom, si vous voulez
crime-field-weapon-kind = { $weapon } : type
crime-field-weapon-name = { $weapon } : nom
crime-field-weapon-rounds = { $weapon } : balles restantes
crime-field-weapon-shots = { $weapon } : capacité
crime-remove = La retirer
crime-fold-turn = Tour, couvert et prise
crime-fold-care = Soins
crime-fold-talents = Talents (0 : absent)
crime-setting-starting_baraka = Baraka en début d’aventure
crime-setting-chain_coups_de_pouce = Plusieurs Coups de Pouce sur un même jet
crime-setting-untrained_ally = Score d’un allié sans le point fort
crime-setting-range_affects_defence = Portée et visibilité comptent pour qui essuie un tir
crime-setting-figurants_drop = Les figurants tombent à la première blessure

## Notes under a form

crime-note-takes-action = Cela prend aussi l’action du tour.
crime-note-end-scene = Fin des états sonné et K.O., des prises et du couvert, mais l’état assommé devient sonné pour la scène suivante. Blessures, balles et Baraka ne changent pas.
crime-note-dying = Toujours sans soins : { $who }. Cochez un nom pour confirmer sa mort.
crime-note-new-adventure = Les blessures guérissent d’un cran, les armes sont rechargées et la Baraka remonte à { $baraka }.
crime-note-quick-creation = Répartissez 15, 14, 13, 12, 11 et 10 entre les qualités. Talents : { $chosen } sur { $talents }, chacun au score de sa qualité. Tout se modifie ensuite.

## Questions and their answers

crime-ask-push = { $who } : { $grade }. Dépenser de la Baraka ?
crime-ask-defence = { $attack } Quelle défense ?
crime-ask-way-out = { $who } va { $threat }.
crime-cause-defence = { $attack } Défense avec { $talent } : { $grade }.
crime-cause-undefended = { $attack } Sans défense, il n’y a pas de jet.
crime-cause-gm =
    { $told ->
        [yes] Le MJ inflige un coup : { $cause }
       *[no] Le MJ inflige un coup.
    }
crime-ask-blunder = Quelle maladresse pour { $who } ?
crime-ask-master-stroke = Que fait { $who } de son coup de maître ?
crime-ask-riposte = Comment riposte { $who } ?
crime-ask-distance = { $who } : tenir l’adversaire à distance ?
crime-threat-sonne = se faire sonner
crime-threat-assomme = se faire assommer
crime-threat-blesse = prendre une blessure
crime-threat-salement_touche = prendre une deuxième blessure : salement touché
crime-threat-tue = y laisser sa peau
crime-threat-desarme = se faire désarmer
crime-threat-immobilise = se faire immobiliser
crime-defence-esquive = Esquive : éviter le coup
crime-defence-canne = Canne : parer
crime-defence-castagne = Castagne : encaisser
crime-defence-savate = Savate : parer et sonner l’adversaire
crime-cover-esquive = Esquive : courir
crime-cover-discretion = Discrétion : rester à couvert
crime-option-keep = Garder le résultat
crime-option-coup_de_pouce = Coup de Pouce → { $grade }
crime-option-take_it = Subir
crime-option-endure = Subir la blessure et tester { $quality } { $score } pour rester debout
crime-option-miracle-blesse = Vrai Miracle : pas de blessure
crime-option-miracle-tue = Vrai Miracle : survivre, avec une blessure et K.O.
crime-option-worsen = Assommer
crime-option-combine = Plutôt désarmer et sonner
crime-option-stay = Rester dans la mêlée
crime-option-step_back = Sortir de la mêlée
crime-option-riposte = Riposter : { $blow }
crime-option-no_riposte = Ne pas riposter
crime-option-floored = Maladresse : au tapis
crime-option-pris_de_court = Maladresse : pris de court
crime-option-dropped_weapon = Maladresse : arme lâchée
crime-option-something_else = Autre maladresse

## Refusals

crime-cannot-improvise = { $who } n’a pas le talent { $talent }, qui ne s’improvise pas.
crime-never-rolls = { $who } ne lance jamais le dé. Faites faire le test à un personnage ou à un allié.
crime-no-baraka = { $who } n’a pas de Baraka à dépenser.
crime-baraka-full = { $who } a déjà { $limit } points de Baraka, le maximum.
crime-nothing-to-improve = { $who } n’a pas de test récent qu’un Coup de Pouce puisse améliorer.
crime-one-push-a-roll = Cette table n’admet qu’un Coup de Pouce par jet.
crime-push-changes-nothing = Un Coup de Pouce ne changerait rien à ce jet.
crime-no-wish = { $who } n’a pas demandé de Sacrée Veine.
crime-no-fight = Aucun combat n’est en cours. Lancez-en un d’abord.
crime-already-fighting = Un combat est déjà en cours.
crime-neutral = { $who } n’est d’aucun camp. Modifiez son rôle pour l’engager dans le combat.
crime-other-phase =
    { $phase ->
        [players] C’est aux personnages d’agir. Passez d’abord aux adversaires.
       *[foes] C’est aux adversaires d’agir. Passez d’abord au tour suivant.
    }
crime-no-turn = { $who } a perdu ce tour.
crime-has-acted = { $who } a déjà agi ce tour-ci.
crime-is-held = { $who } ne peut que tenter de se dégager.
crime-is-holding = { $who } tient { $prisoner }. Il faut d’abord lâcher prise.
crime-not-held = Personne ne tient { $who }.
crime-not-holding = { $who } ne tient personne.
crime-no-opponent = Il n’y a aucun adversaire dans la scène.
crime-not-in-sight = Les personnages ne voient pas { $who }.
crime-already-out = { $who } est déjà hors de combat. Changez de cible, ou cochez « { crime-field-no_mercy } ».
crime-already-dead = { $who } a déjà passé l’arme à gauche.
crime-no-care-needed = { $who } n’a pas besoin de soins : seul l’état salement touché en demande.
crime-other-zone = { $who } est dans une autre zone ({ $zone }). Il faut d’abord s’en approcher.
crime-no-movement-to-engage = { $who } n’a plus de Mouvement pour entrer en mêlée. Aller au contact prendrait l’action.
crime-cannot-engage = Il n’y a pas de mêlée à engager avec { $who }.
crime-must-flee = { $who } est en pleine mêlée et ne peut en sortir qu’en fuyant.
crime-not-engaged = { $who } n’est dans aucune mêlée et peut simplement se déplacer.
crime-too-far = Trop loin : il faut { $needed } en Mouvement, et { $who } dispose de { $left }.
crime-ladder-ends-movement = Une échelle met fin au déplacement du tour.
crime-door-is-closed = Il faut une action pour ouvrir « { $link } ».
crime-no-door-here = Il n’y a pas de porte dans cette zone.
crime-no-lock-here = Il n’y a pas de porte verrouillée dans cette zone.
crime-no-obstacle-here = Il ne reste aucun obstacle dans cette zone.
crime-nothing-to-climb = Il n’y a rien à escalader depuis cette zone.
crime-needs-weapon = { $who } n’a pas l’arme qu’il faut : { $weapon }.
crime-no-gun = Il faut une arme à feu.
crime-no-line-of-fire = Aucune ligne de tir vers { $who }.
crime-gun-is-empty = Plus de balles ({ $gun }). Il faut recharger.
crime-out-of-range = Cette arme ({ $gun }) ne tire pas à { $range }.
crime-too-few-rounds = Il faut au moins { $needed } balles pour vider son arme, et il en reste { $rounds }.
crime-nothing-to-reload = Aucune arme n’est à recharger.
crime-nothing-dropped = Aucune arme n’est à terre.
crime-dropped-elsewhere = Cette arme ({ $weapon }) est restée dans une autre zone.
crime-cannot-take-cover = { $who } est en pleine mêlée, ou déjà à couvert.
crime-no-cover-here = Il n’y a aucun abri dans cette zone ({ $zone }).
crime-too-many-talents = La création rapide donne { $talents } talents. Décochez-en, ou ajoutez les autres ensuite en modifiant la fiche.
crime-action-search = Fouiller les lieux
