## Powers in force

savage-state-adapted = Adaptation environnementale
savage-state-animated = Zombie
savage-state-armored = Armure
savage-state-barrier = Barrière
savage-state-befriended = Apprivoisé
savage-state-blinded = Aveuglé
savage-state-boosted = Trait augmenté
savage-state-burrowing = Enfouissement
savage-state-concealed = Arcanes dissimulées
savage-state-counterspelled = Contré
savage-state-damage_field = Champ de dégâts
savage-state-darkness = Ténèbres
savage-state-darksight = Vision dans le noir
savage-state-deflecting = Déflexion
savage-state-deflecting_blows = Déflexion des coups
savage-state-deflecting_shots = Déflexion des tirs
savage-state-detecting = Détection d’arcanes
savage-state-disguised = Déguisement
savage-state-empathy = Empathie
savage-state-farsight = Vision lointaine
savage-state-flying = Vol
savage-state-glowing = Lueur
savage-state-grown = Croissance
savage-state-hindered = Ralenti
savage-state-hurried = Hâté
savage-state-illusion = Illusion
savage-state-lifted = Soulevé
savage-state-light = Lumière
savage-state-lingering = Dégâts persistants
savage-state-lowered = Trait diminué
savage-state-made_intangible = Intangibilité
savage-state-made_invisible = Invisibilité
savage-state-manipulating = Manipulation élémentaire
savage-state-mind_link = Lien mental
savage-state-numbed = Douleur apaisée
savage-state-obscurity = Ténèbres
savage-state-protected = Protection
savage-state-puppet = Marionnette
savage-state-quickened = Gestes vifs
savage-state-quickness = Rapidité
savage-state-shape_changed = Métamorphose
savage-state-shrouded = Voile
savage-state-shrunk = Rapetissement
savage-state-silence = Silence
savage-state-sloth = Lenteur
savage-state-slowed = Lenteur
savage-state-slumbering = Endormi
savage-state-smiting = Frappe
savage-state-snared = Enchevêtré
savage-state-speaking = Langage
savage-state-summoned = Convoqué
savage-state-thorny_field = Champ de dégâts
savage-state-wall_walking = Marche sur les murs
savage-state-warded = Protection arcanique
savage-state-warriors_gift = Don du guerrier
savage-state-winged = Ailé
savage-state-dazzled = Ébloui
savage-state-sightless = Privé de la vue
savage-state-silenced = Dans le silence
savage-state-steel_hands = Mains d’acier
savage-state-sustaining = Maintient un pouvoir
savage-state-turned = Dans l’autre camp
savage-state-conjured = Invoqué
savage-state-second_turn = Second tour joué
savage-state-surged = Afflux de pouvoir reçu
savage-state-soul_drained = Âme drainée
savage-state-gadget_made = Gadget fabriqué
savage-power-on = { $power } ({ $subjects })
savage-power-as = { $name } ({ $power })
savage-power-raised = { $power } +
savage-power-left = { $power } · { $left }
savage-power-borne = { $power }, sur { $target }
savage-power-rounds =
    { $count ->
        [0] instantané
        [one] 1 round
       *[other] { $count } rounds
    }
savage-power-minutes = { $count } min
savage-power-hours = { $count } h
savage-bonds-of = les liens de { $target }
savage-barrier-on = la barrière : { $link }
savage-brainburn = Contrecoup psychique

## Uses and modifiers

savage-use-attack = Attaquer
savage-use-bash = Fracasser
savage-use-begin = Appeler l’élément
savage-use-boost = Augmenter
savage-use-conceal = Dissimuler
savage-use-counter = Contrer une incantation
savage-use-darkness = Ténèbres
savage-use-detect = Détecter
savage-use-dispel = Dissiper un pouvoir
savage-use-distract = Distraire
savage-use-expose = Rendre Vulnérable
savage-use-foe = Un ennemi
savage-use-friends = Des amis
savage-use-grow = Agrandir
savage-use-injury = Une séquelle
savage-use-light = Lumière
savage-use-lower = Diminuer
savage-use-melee = Contre les coups
savage-use-numb = Apaiser la douleur
savage-use-order = Un ordre funeste
savage-use-poison = Poison ou maladie
savage-use-push = Pousser
savage-use-ranged = Contre les tirs
savage-use-recover = Lever un état
savage-use-seize = Saisir
savage-use-shrink = Rapetisser
savage-use-silence = Silence
savage-use-sloth = Lenteur
savage-use-small_effect = Un petit effet
savage-use-sound = Un bruit
savage-use-speed = Vitesse
savage-use-startle = Faire sursauter
savage-use-wield = Manier une arme
savage-use-wounds = Des blessures
savage-modifier-cost =
    { $name }{ $cost ->
        [0] { "" }
       *[other] { " " }(+{ $cost })
    }
savage-modifier-able_ally = Allié capable (d6)
savage-modifier-all_powers = Tous ses pouvoirs
savage-modifier-ap_2 = PA 2
savage-modifier-ap_4 = PA 4
savage-modifier-ap_6 = PA 6
savage-modifier-cone = Cône
savage-modifier-double_range = Portée double
savage-modifier-fast = En une action
savage-modifier-fatigue = Fatigue
savage-modifier-flies = Il vole
savage-modifier-glow = Lueur
savage-modifier-hardened = Plus solide
savage-modifier-harmful = Blesse au toucher
savage-modifier-heavy_weapon = Arme lourde
savage-modifier-heroic = Héroïque : Taille 4
savage-modifier-hinder = Ralentir
savage-modifier-hurry = Hâter
savage-modifier-large = Grand gabarit
savage-modifier-legendary = Légendaire : Taille 10
savage-modifier-lingering = Dégâts persistants
savage-modifier-medium = Gabarit moyen
savage-modifier-mighty_ally = Allié puissant (d10)
savage-modifier-more_damage = Un d6 de plus
savage-modifier-old_wounds = Blessures anciennes
savage-modifier-other_size = Autre Taille
savage-modifier-quickened = Gestes vifs
savage-modifier-seasoned = Aguerri : Taille 0
savage-modifier-selective = Sélectif
savage-modifier-shroud = Voile
savage-modifier-small = Petit gabarit
savage-modifier-sound = Avec le son
savage-modifier-strong = Puissant
savage-modifier-strong_ally = Allié robuste (d8)
savage-modifier-stunned = Sonné aussi
savage-modifier-three_bolts = Trois éclairs
savage-modifier-through_stone = À travers la pierre
savage-modifier-triple_range = Portée triple
savage-modifier-two_bolts = Deux éclairs
savage-modifier-very_other_size = Deux Tailles d’écart
savage-modifier-veteran = Vétéran : Taille 2
savage-modifier-vulnerable = Vulnérable à la place

## Forms

savage-action-cut = Trancher
savage-action-defy_power = Résister à un pouvoir
savage-action-edit_power = Modifier un pouvoir en cours
savage-action-keep_up = Maintenir un pouvoir
savage-action-recharge = Un Jeton pour des PP
savage-action-repel = Repousser le surnaturel
savage-action-soul_drain = Drain de l’âme
savage-action-steel_hands = Mains d’acier (1 PP)
savage-action-trudge = Bouger, pour une action
savage-section-modifiers = Modificateurs du pouvoir
savage-field-animal = Animal
savage-field-bolt = Cible de l’éclair { $number }
savage-field-condition = État à lever d’abord
savage-field-cut = Quoi trancher
savage-field-dispelled = Pouvoir à dissiper
savage-field-environment = Contre
savage-field-gadget = À la place, un gadget pour
savage-field-in_force = Pouvoir
savage-field-link = Passage à fermer
savage-field-listed_power = Pouvoir de la liste
savage-field-model = Sur le modèle de
savage-field-modifiers = Modificateurs (PP)
savage-field-more_targets = Autres cibles (+{ $cost } PP chacune)
savage-field-own_name = Son nom à votre table
savage-field-passengers = Passagers (une Fatigue chacun)
savage-field-rounds_left = Rounds restants (0 y met fin)
savage-field-short = Points non payés (−1 chacun ; l’échec est un contrecoup)
savage-field-sizes = Tailles
savage-field-soul_drain = Payer par Drain de l’âme
savage-field-spared = Épargnés
savage-field-supernatural = Ennemis surnaturels
savage-field-trapping = Autre aspect (+{ $cost } PP)
savage-field-upkeeps = Combien de fois
savage-field-use = Usage
savage-described-by-hand = Aucun : décrit à la main
savage-skill-of-background = Arcanes
savage-note-costs = Coûte { $cost } PP sur { $points } · { $lasts }
savage-note-lasts = Durée : { $lasts }
savage-note-rank = Le Rang du lanceur n’est pas vérifié.
savage-note-recharge = Un Jeton rend { $points } PP.
savage-note-soul-drain = Une Fatigue, que seul le repos efface, rend { $points } PP.
savage-note-wake = Il faut pour ce jet un vacarme, ou quelqu’un qui secoue le dormeur.
savage-ask-effort = { $who } fournit un effort supplémentaire ?
savage-ask-devout-soak = { $who } dépense des points pour encaisser ?
savage-ask-hits-something = { $who } heurte quelque chose ?
savage-ask-keep-up = { $who } maintient { $power } ?
savage-option-devout-soak = Une blessure de moins ({ $cost } PP)
savage-option-effort = Effort supplémentaire : +{ $bonus } pour { $cost } PP
savage-option-hits-something = { $who } heurte quelque chose
savage-option-keep-up = Maintenir { $power } sur { $target } ({ $cost } PP)
savage-option-lands-clear = Rien sur le chemin
savage-option-let-end = Le laisser finir

## Refusals

savage-cannot-run-so = { $who } ne peut pas courir sous l’effet de ce pouvoir.
savage-gadget-made = { $who } a déjà fabriqué un gadget pendant cette séance.
savage-gadget-too-dear = Un gadget contient { $most } PP au plus.
savage-is-asleep = { $who } dort.
savage-is-insubstantial = { $who } est intangible, et n’a pas prise sur la matière.
savage-modifiers-clash = « { $one } » et « { $other } » s’excluent. Gardez-en un.
savage-must-touch = Il faut toucher : engagez d’abord { $target }.
savage-no-animal = Aucun animal assez petit dans la scène. Ajoutez-en un comme Extra à la fiche visible, ou cochez un Rang supérieur.
savage-no-link = La carte n’a aucun passage à fermer.
savage-no-points-to-buy = { $who } ne peut pas regagner de points ainsi.
savage-nobody-suits = Il n’y a personne sur qui le lancer.
savage-power-described-twice = Un pouvoir de la liste ne prend pas de « { $name } ». Retirez cette clé, ou retirez « power » et décrivez-le à la main.
savage-too-far-to-teleport = La zone « { $zone } » est trop loin pour s’y téléporter.
savage-too-many-for-a-power = Un pouvoir vise { $most } cibles au plus.
savage-too-slow = « { $power } » prend trop de temps pour un combat.
savage-too-small = { $target } ne peut pas descendre sous la Taille −2.
savage-too-tired = Une Fatigue de plus mettrait { $who } hors de combat.

## Terms of a sum

savage-term-damage-taken = Dégâts subis
savage-term-other-background = Autres Arcanes
savage-term-power-cost = Coût du pouvoir
savage-term-power-strength = Force du pouvoir
savage-term-powers-kept-up = Pouvoirs maintenus
savage-term-short-of-points = Points non payés
savage-term-touch = Simple contact
savage-term-unseen-place = Lieu hors de vue
savage-outcome-backlash = Contrecoup
savage-outcome-hurled = Projeté
savage-outcome-gains =
    { $states }{ $raised ->
        [yes] { " " }+
       *[other] { "" }
    }
savage-outcome-loses = Fin : { $states }

## The log

savage-backlash = Contrecoup ! Le pouvoir se retourne contre { $who }.
savage-banished = { $who } retourne dans son plan d’origine.
savage-countered = Le contre opère : { $who } lance « { $power } » en vain.
savage-cuts = { $who } frappe { $what } ({ $weapon }), de Solidité { $hardness }.
savage-disobeys = { $who } refuse l’ordre.
savage-drains-points = Points de Pouvoir drainés chez { $target }.
savage-drains-soul = { $who } puise dans son âme ({ $trait }).
savage-gives-way = Cela cède.
savage-holds-fast = Cela tient bon.
savage-holds-on = { $who } garde sa prise sur { $target } ({ $weapon }, { $trait }).
savage-hurled = { $who } vole en arrière, d’autant de cases.
savage-injury-mended = { $who } se remet d’une séquelle : { $injury }.
savage-keeps-focus = { $who } tente de maintenir ses pouvoirs ({ $trait }).
savage-lives-again = { $who } revient à la vie.
savage-makes-effort = { $who } fournit un effort supplémentaire : +{ $bonus }.
savage-malfunction = L’appareil de { $who } pour « { $power } » se détraque : au MJ de dire comment.
savage-obeys = { $who } obéit.
savage-power-eases = { $power } faiblit sur { $who }.
savage-power-ends = { $power } prend fin sur { $who }.
savage-power-holds = { $power } agit sur { $who }.
savage-power-holds-firm = { $power } agit sur { $who }, avec une { -raise }.
savage-power-kept = { $power } se prolonge sur { $who }.
savage-power-edited = Le MJ change la durée de { $power } sur { $who }.
savage-refreshed = { $who } efface { $levels } Fatigue.
savage-regains-points = { $who } regagne { $points } PP, et en a { $left }.
savage-device-of = { $who } (« { $power } »)
savage-device-points = PP de « { $power } »
savage-relieved = { $who } sort de l’état { $condition }.
savage-resists-power = { $who } résiste à « { $power } » ({ $trait }).
savage-sees-through = { $who } n’est pas dupe : { $power }.
savage-is-unfound = { $target } est invisible : il faut d’abord repérer sa présence, avec « { savage-action-defy_power } ».
savage-plan-search = { $who } cherche { $target }
savage-shrugs-off = « { $power } » glisse sur { $who }.
savage-surges = Le pouvoir afflue en { $who }.
savage-teleports = { $who } apparaît dans la zone « { $zone } ».
savage-touches = { $who } cherche à toucher { $target } ({ $trait }).
savage-uses-power = { $who } utilise « { $power } ».
savage-vanishes = { $who } disparaît.
savage-works-mind_reading =
    { $who } obtient une réponse sincère de { $target }, { $raised ->
        [yes] qui ne remarque rien.
       *[other] qui s’en aperçoit.
    }
savage-works-mind_wipe = { $target } oublie un événement, au choix de { $who }.
savage-works-puppet = { $target } obéit à l’ordre funeste de { $who }.
savage-zombie-hours = Heures pendant lesquelles { $who } marchera.

## What a power does

savage-power-or = { $first }. { $then }
savage-power-use = { $use } : { $does }
savage-arcane-skill = la compétence d’arcanes
savage-fact-against = jet opposé à { $trait }
savage-fact-check = on y échappe sur { $trait } à { $first }, ou { $second } après une { -raise }
savage-fact-defied =
    { $own ->
        [yes] on s’en libère sur { $traits }
       *[other] on le perce à jour sur { $traits }
    }
savage-fact-each = +{ $cost } par cible de plus
savage-fact-raise = avec une { -raise } : { $does }
savage-fact-sight = à vue
savage-fact-smarts =
    portée Intellect{ $times ->
        [1] { "" }
       *[other] { " " }×{ $times }
    }
savage-fact-touch = au contact
savage-fact-twice = le double avec une { -raise }
savage-fact-upkeep = puis { $cost } PP pour { $period }
savage-power-story = récit
savage-chosen = le choix du lanceur
savage-work-animate = un cadavre se relève, en Extra docile
savage-work-banish = un être d’un autre plan est Secoué, avec une blessure par { -raise }, et repart s’il tombe
savage-work-confuse = tous prennent l’état { $condition } ; avec une { -raise }, Distrait et Vulnérable
savage-work-control = la cible obéit, et combat dans le camp du lanceur
savage-work-cure = met fin à un poison ou à une maladie
savage-work-dazzle = Agilité à −2 (−4 après une { -raise }), ou Secoué avec Parade −2 ; un 1 sur ce dé aveugle aussi
savage-work-dispel = un pouvoir d’un autre lanceur prend fin
savage-work-drain =
    la cible perd { $damage } Points de Pouvoir, ou { $raised } avec une { -raise }{ $greater ->
        [yes] , que le lanceur gagne alors
       *[other] { "" }
    }
savage-work-entangle = Entravé, ou Immobilisé avec une { -raise } ; Solidité { $amount }
savage-work-frighten = un jet de Terreur, à −2 après une { -raise }
savage-work-heal =
    soigne une blessure{ $greater ->
        [yes] , même ancienne
       *[other] { " " }de moins d’une heure
    }, ou deux avec une { -raise }
savage-work-hurl = Force (−2 après une { -raise }), ou projeté hors de la mêlée
savage-work-hurt = dégâts { $damage } ; avec une { -raise }, { $raised }
savage-work-mind_reading = une réponse sincère ; avec une { -raise }, à son insu
savage-work-mind_wipe = un événement est oublié
savage-work-order = la cible n’obéit que saisie avec une { -raise }, et si elle rate son jet d’Âme ; sa { -raise } la libère
savage-work-puppet = la cible obéit à un ordre funeste
savage-work-push = hors de sa mêlée, ou de la zone avec une { -raise }
savage-work-refresh = efface Secoué et une Fatigue, ou deux avec une { -raise }
savage-work-relieve = lève un état parmi Secoué, Distrait et Vulnérable, ou deux avec une { -raise }
savage-work-restore = efface une séquelle
savage-work-resurrect = un mort revit, Épuisé et grièvement blessé, ou indemne avec une { -raise }
savage-work-shake = Secoué
savage-work-startle = { $condition }, et Secoué en plus avec une { -raise }
savage-work-stun = Sonné
savage-work-summon = un Extra arrive, sur la carte du lanceur
savage-work-teleport =
    { $amount ->
        [0] vers toute zone, à ce prix par zone franchie
       *[other] à { $amount } zone, ou deux fois plus loin avec une { -raise }
    }
savage-work-tell = le MJ dit ce qu’il en résulte
savage-work-transform = devient un animal de Taille { $amount } au plus

## What the effects of powers and of their Edges do

savage-remark-barrier = un mur ferme un passage, comme une porte close qu’il faut abattre
savage-remark-concealed = sa magie est cachée
savage-remark-countered = sa prochaine incantation de ce round échoue
savage-remark-darkness = les zones sont dans l’obscurité, ou dans le noir total avec une { -raise }
savage-remark-disguised = prend l’apparence d’un autre
savage-remark-illusion = une image apparaît dans la zone
savage-remark-light = les zones sont éclairées
savage-remark-manipulating = commande aux éléments
savage-remark-mind_link = les esprits se parlent ; si l’un est blessé, les autres sont Secoués à moins d’un jet d’Intellect
savage-remark-obeys = obéit au lanceur
savage-remark-obscurity = les zones sont dans le noir total
savage-remark-sees_far = voit loin
savage-remark-shape = a le corps, les compétences et les capacités de l’animal
savage-remark-silence = dans les zones, la Perception à l’oreille est à −4, ou échoue avec une { -raise }
savage-remark-speaks = parle et lit une autre langue
savage-ruling-artificer = place des pouvoirs et des points dans un objet
savage-creation-powers =
    { $amount ->
        [one] un pouvoir
       *[other] { $amount } pouvoirs
    }
savage-creation-power_points = { $amount } Points de Pouvoir
savage-privilege-adapted = ne craint rien d’un milieu hostile
savage-privilege-casting = lance des pouvoirs avec la compétence de ces Arcanes, et en subit le contrecoup
savage-privilege-change_tags = peut changer l’aspect d’un pouvoir, pour 1 point de plus
savage-privilege-cheaper_by_raises =
    { $amount ->
        [1] une { -raise } ôte 1 au coût d’un pouvoir
       *[other] chaque { -raise } ôte 1 au coût d’un pouvoir
    }
savage-privilege-devout_soak =
    après un jet d’Encaissement, chaque point dépensé ajoute 1{ $amount ->
        [0] { "" }
       *[other] , jusqu’à +{ $amount }
    }
savage-privilege-double_range = les portées sont doublées
savage-privilege-extra_effort = après un jet d’arcanes, +1 pour 1 point ou +2 pour 3
savage-privilege-fatigue_for_points =
    peut prendre une Fatigue contre { $amount ->
        [0] des Points de Pouvoir
       *[other] { $amount } Points de Pouvoir
    }
savage-privilege-free_casting = lance sur soi les pouvoirs nommés en action gratuite ; 1 point donne PA 2 à mains nues
savage-privilege-gadgets =
    lance un pouvoir inconnu{ $amount ->
        [0] { "" }
        [99] , une fois par séance
       *[other] , pour { $amount } points au plus
    }
savage-privilege-glowing = est en pleine lumière, quelle que soit la zone
savage-privilege-half_light = le malus de lumière est réduit de moitié
savage-privilege-half_range = les malus de portée sont réduits de moitié
savage-privilege-insubstantial = ne peut pas frapper la matière
savage-privilege-joker_points =
    l’afflux est de { $amount ->
        [0] valeur fixe
       *[other] { $amount } points
    }
savage-privilege-longer_powers =
    les pouvoirs durent { $amount ->
        [0] plus longtemps
       *[other] { $amount } fois plus longtemps
    }
savage-privilege-rapid_recharge =
    regagne { $amount ->
        [0] plus de points
       *[other] { $amount } points
    } par heure
savage-privilege-redraw_high =
    repioche une carte d’initiative haute{ $amount ->
        [0] { "" }
       *[other] { " " }(plus de { $amount })
    }, sauf un Joker
savage-privilege-repelling = pour 1 point, les ennemis surnaturels proches sont Secoués à moins d’un jet d’Âme
savage-privilege-second_sight =
    voit le surnaturel, et ignore { $amount ->
        [2] toute dissimulation magique
       *[other] 4 points de dissimulation magique
    }
savage-privilege-soul_casting = peut lancer sans points sur un jet d’Âme, au risque d’une blessure
savage-privilege-trudging = le Mouvement demande une action
savage-cue-struck = un coup le touche en mêlée
savage-reaction-break_hold = un ennemi résiste de nouveau
savage-reaction-linger = les dégâts reviennent, en dés plus petits
savage-reaction-power_surge = un Joker rend des Points de Pouvoir (2d6, sauf mention)
savage-reaction-regain_sight = la vue revient, à moins d’être Secoué
savage-reaction-sear_the_melee = les dégâts frappent tous les autres dans la mêlée
savage-reaction-sear_the_striker = les dégâts frappent l’attaquant
savage-reaction-second_turn = un second tour
savage-reaction-upkeep = les pouvoirs à leur dernier round prennent fin
savage-reaction-wear_off = un jet gratuit pour s’en défaire
savage-circumstance-detected = l’attaquant détecte les arcanes
savage-circumstance-fully_detected = l’attaquant détecte les arcanes avec une { -raise }
savage-circumstance-magical = c’est de la magie
savage-circumstance-opposed = le jet est opposé
savage-circumstance-resisting_power = pour résister à un pouvoir
savage-circumstance-smitten_weapon = avec l’arme choisie
savage-circumstance-still_shaken = encore Secoué
