# The roster's actions
campaign-action-sit_out = Retirer de cette scène
campaign-action-come_on = Faire revenir quelqu’un de la troupe
campaign-action-join_roster = Ajouter à la troupe
campaign-action-leave_roster = Retirer de la troupe
campaign-field-who = Qui
campaign-field-zone = Zone
campaign-joined = { $who } rejoint la troupe.
campaign-left = { $who } quitte la troupe.
campaign-sits-out = { $who } ne joue pas cette scène.
campaign-comes-on = { $who } entre en scène.
campaign-scene-begins =
    { $titled ->
        [yes] Nouvelle scène : { $title }
       *[no] Une nouvelle scène commence.
    }
campaign-already-in-roster = { $who } fait déjà partie de la troupe.
campaign-not-in-roster = { $who } ne fait pas partie de la troupe. Ajoutez-y d’abord ce personnage, depuis la page Campagne.
campaign-roster-empty = La troupe est vide.
campaign-nobody-sits-out = Toute la troupe est déjà en scène.

# Changing scenes
campaign-crime-dying = Faute de soins, la fin de cette scène peut être fatale pour { $who }. Donnez des soins, ou tranchez avec « Finir la scène » sur votre écran, puis changez de scène.
campaign-no-fight-in-preparation = Cette scène est en préparation. Mettez-la en jeu pour lancer le combat.
campaign-settings-are-the-tables = Les réglages valent pour toute la campagne. Changez-les dans la scène en jeu.
campaign-only-a-stand-in = Ici, une doublure marque seulement la place où { $who } commencera. Sa fiche, ses blessures et sa chance se modifient dans la scène en jeu.
