# The family and social history of a patient whose questions give none. Model-written.
# Format: docs/charts.md. One choice of each topic is drawn, by `share`, for the whole chart.
# A topic is left out if a question states one of its `traits`, has one of its `words`, or if the
# graph ties one of its `about` concepts to any of the patient's diseases.

drawn:
  social_history:
    - traits: [smoking, smoking_amount]
      words: [smok, tobacco, cigar, nicotine, pack]
      about: [smoking, copd]
      from_age: 16
      choices:
        - {phrase: tobacco use, absent: smoking}
    - traits: [alcohol]
      words: [alcohol, drink, beer, wine, drank, drunk, party]
      about: [alcohol_use, heavy_alcohol_use, pregnancy]
      from_age: 22
      choices:
        - {phrase: alcohol use, absent: alcohol_use, share: 2}
        - {phrase: drinks wine occasionally, concept: alcohol_use}
        - {phrase: drinks 1 or 2 beers a week, concept: alcohol_use}
        - {phrase: rare alcohol use, concept: alcohol_use}
    - traits: [drugs]
      words: [drug, marijuana, cocaine, heroin, needle, overdose, pills, unresponsive, intoxic, party]
      about: [illicit_drug_use, injection_drug_use]
      from_age: 16
      choices:
        - {phrase: recreational drug use, absent: illicit_drug_use}
    - traits: [occupation, at_work, gravely_ill, development, home]
      words: [work, job, employ, retire, student, school, college, homeless, prison, nursing, disab, caretaker, caregiver, heroin, iv drug, intravenous drug]
      from_age: 25
      until_age: 63
      needs_independence: true
      choices:
        - {phrase: works as a bookkeeper}
        - {phrase: works as a school secretary}
        - {phrase: works in retail sales}
        - {phrase: works as an insurance agent}
        - {phrase: works as a bank teller}
        - {phrase: works in customer service}
        - {phrase: works as a software tester}
        - {phrase: works as a librarian}
        - {phrase: works as an office manager}
        - {phrase: works as a real estate agent}
        - {phrase: works as a paralegal}
        - {phrase: works as a dispatcher}
    - traits: [occupation, at_work]
      words: [work, job, employ, retire]
      from_age: 67
      choices:
        - {phrase: retired}
    - traits: [home, marriage, marriage_length, partners, raised_by]
      words: [live, home, wife, husband, partner, friend, married, roommate, nursing, shelter, prison, dorm, caretaker, caregiver, neighbor, alone, found, fianc]
      from_age: 30
      until_age: 80
      needs_independence: true
      choices:
        - {phrase: lives with spouse, share: 4}
        - {phrase: lives alone, share: 2}
        - {phrase: lives with family, share: 2}
    - traits: [home, raised_by, mother, father, newcomer]
      words: [live, foster, adopt, divorce, abuse, shelter, orphan, boarding]
      from_age: 0.1
      until_age: 17
      choices:
        - {phrase: lives with parents}

  family_history:
    - traits: [family_illness, family_history, mother]
      from_age: 28
      choices:
        - {relation: mother, phrase: hypertension, concept: hypertension, share: 3}
        - {relation: mother, phrase: type 2 diabetes, concept: type_2_diabetes_mellitus, share: 2}
        - {relation: mother, phrase: hypothyroidism, concept: hypothyroidism}
        - {relation: mother, phrase: osteoarthritis, concept: osteoarthritis}
        - {relation: mother, phrase: migraine, concept: migraine}
    - traits: [family_illness, family_history, father]
      from_age: 28
      choices:
        - {relation: father, phrase: hypertension, concept: hypertension, share: 2}
        - {relation: father, phrase: hyperlipidemia, concept: hyperlipidemia, share: 2}
        - {relation: father, phrase: type 2 diabetes, concept: type_2_diabetes_mellitus}
        - {relation: father, phrase: gout, concept: gout}
# How later notes word a habit that a question states, by its trait and value in cues/traits.yaml.
habits:
  smoking:
    never: {phrase: tobacco use, absent: smoking}
    none: {phrase: tobacco use, absent: smoking}
    former: {phrase: former smoker, concept: former_smoker}
    current: {phrase: current smoker, concept: smoking}
  alcohol:
    never: {phrase: alcohol use, absent: alcohol_use}
    none: {phrase: alcohol use, absent: alcohol_use}
    heavy: {phrase: history of heavy alcohol use, concept: heavy_alcohol_use}
  drugs:
    none: {phrase: recreational drug use, absent: illicit_drug_use}
    user: {phrase: history of recreational drug use, concept: illicit_drug_use}

# A relative's disease is carried to later notes if the relation has one of these words,
relatives: mother|father|parent|brother|sister|sibling|son|daughter|aunt|uncle|cousin|family|relative
# and none of these stands beside it, since the name alone would then mislead.
qualifiers: \b(?:carri\w+|trait|heterozyg\w+|risk|screen\w*|test\w*|suspect\w*|possibl\w+|worr\w+|concern\w*|pregnan\w+|gestation\w*)
