things-money = { $amount } { $unit }
things-unit-crime = francs
things-unit-savage = $
things-several = { $name } ×{ $count }
things-worth = { $thing } ({ $worth })
things-purse = Bourse
things-on-the-ground = Par terre
things-here = Ici : { $things }
things-inside = { $place } : { $things }

## Forms

things-action-take = Prendre
things-action-give = Donner
things-action-drop = Poser
things-action-use_up = Consommer ou dépenser
things-action-frisk = Fouiller les vaincus
things-action-add_loot = Placer ou donner du butin
things-action-remove_loot = Retirer du butin
things-action-share_loot = Partager le butin
things-field-item = Quoi
things-field-items = Quoi
things-field-quantity = Combien
things-field-to = À
things-field-fallen = Qui
things-field-name = Un objet
things-field-value = Valeur de chacun
things-field-money = De l’argent
things-field-receiver = Entre les mains de
things-field-place = Où
things-field-rate = Les objets se vendent à (% de leur valeur)
things-field-besides = De l’argent en plus
things-field-between = Entre
things-field-currency = Le nom de la monnaie, par exemple « couronnes »
things-nobody = Personne
things-note-shares = { $total } en tout : { $each } chacun.

## Log

things-taken = { $who } prend : { $things }.
things-given = { $who } donne à { $receiver } : { $thing }.
things-dropped = { $who } pose : { $thing }.
things-used = { $who } consomme : { $thing }.
things-spent = { $who } dépense { $thing }.
things-found = { $who } fouille { $other }, et étale : { $things }.
things-found-nothing = { $who } fouille { $other }, et ne trouve rien.
things-received = { $who } reçoit : { $things }.
things-placed = Butin placé : { $things } ({ $place }).
things-removed = Butin retiré : { $things }.
things-sold = Vendu : { $things }.
things-shared = Le butin est partagé : { $total }.

## Refusals

things-nothing-here = Il n’y a rien à prendre ici.
things-has-nothing = Ce personnage n’a rien dont se défaire.
things-nobody-here = Il n’y a personne à qui le donner.
things-too-far = { $who } est dans une autre zone.
things-tick-something = Cochez au moins une chose.
things-tick-someone = Cochez au moins un personnage.
things-what-loot = Nommez un objet, ou indiquez une somme.
things-nothing-to-share = Il n’y a rien à partager. Cochez quelque chose, ou indiquez une somme.
things-too-much-money = Aucune bourse, aucun lieu ne contient plus de { $limit }.
things-too-many = Aucun personnage, aucun lieu ne détient plus de { $limit } objets différents, ou autant d’armes.
things-file-unknown-place = Aucun obstacle ne s’appelle « { $name } ». Corrigez le nom. { $hint }
things-file-which-place = Plusieurs obstacles s’appellent « { $name } ». Précisez dans quelle « zone » est celui-ci.
