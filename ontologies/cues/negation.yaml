# Literal phrases, matched token by token and ignoring case. Of overlapping phrases the longest wins.

# These deny what follows, up to a terminator or the end of the sentence.
absent_before: [lack of available, "no", not, "n't", never, without, denies, denied, deny, denying, negative for, neither, nor, free of, absence of,
  unremarkable for, fails to reveal, failed to reveal, fails to show, failed to show, rules out, ruled out for, resolution of, w/o,
  "-ve for", neg for, neg. for, negative history of, nil, w/out, ø, none of, no longer, rather than, not have, cannot recall, clear of, lacks, unaccompanied by,
  not associated with, not able to visualize, unable to visualize, unable to appreciate]

# These deny what precedes, back to a comma or terminator. The plural ones cross commas.
absent_after: [came back negative, proved negative, result was negative, negative, absent, is absent, was absent, ruled out, not present, not seen, not noted, not appreciated, not palpable,
  not detected, not observed, not identified, not found, not heard, not elicited, not visualized, not evident, not a feature, never documented, not documented, not reported,
  cannot be palpated, nonreactive, non-reactive, neg, "-ve", unlikely, is denied, has resolved, resolved, ": none", free]
absent_after_list: [are negative, were negative, are absent, were absent, are all negative, were all negative, are both negative,
  are not present, were not present, are denied, have resolved, are normal]

# These make what follows uncertain or hypothetical.
possible_before: [possible, possibly, suspected, suspects, suspect, suspicion of, suspicion for, suspicious for, suspicious of, rule out, r/o,
  may have, might have, could have, may be, may just be, thought it was, thought that it was, thinks it is, thinks that it is, might be, could be, risk of, risk for, risks of, risk factors for, screening for, screened for,
  to prevent, asked to avoid, told to avoid, advised to avoid, prevention of, prophylaxis for, prophylaxis against, concern for, concerning for, worried about having, afraid of, fear of,
  fears, "if", whether, tested for, test for, testing for, evaluated for possible, vaccinated against, vaccine against, vaccination against,
  immunized against, worried that, concerned that, convinced that, thinks he has, thinks she has, believes he has, believes she has,
  thinks that he has, thinks that she has, scheduled for, scheduled to undergo, planned, planning, plans to, plan to, considering,
  would like to, wants to, wishes to, trying to, interested in, requests, requesting, refuses, refused, declines, declined, asks about,
  suggestive of, suggesting, worrisome for, probable, questionable, cannot rule out, can not rule out, "can't rule out", cannot exclude,
  can not exclude, not rule out, not exclude, unable to rule out, unable to exclude, will not accept, recommendations for,
  susceptibility to, concerned about the side effects, side effects include, recommends, nightmares that, dreams that, may require, might require, may need, being prepared for, in anticipation of, demands that, asks for, chance of, chances of, exposed to someone with, contact with someone with, return for, call for]

# These make what precedes uncertain, back to a comma or terminator.
possible_after: [is suspected, was suspected, are suspected, is strongly suspected, is possible, is considered, is being considered,
  cannot be ruled out, cannot be excluded, could not be ruled out, could not be excluded, not ruled out, not been ruled out, not excluded,
  not been excluded, is planned, is scheduled, was scheduled, is recommended, was recommended, is offered, was offered, would be beneficial, would help, is discussed]

# These look like the above but deny nothing.
pseudo: [not allowed, less interested in, seems interested in, requesting a routine, no doubt, not without, not long, no better, no worse, without stopping, without pause, no change, no changes, no increase, no improvement, no relief, no response, no effect, no success, no avail, no benefit,
  no significant change, no interval change, no significant interval change, no significant improvement, not only, not necessarily, not sure,
  not certain, not improve, not improved, not improving, not relieved, not relieve, not resolve, not resolved, not respond, not responded,
  not responding, not responsive, not help, not helped, not change, not changed, not controlled, not well, not able, not been able,
  not feeling, not been feeling, not go away, not gone away, not stop, not stopped, not subsided, not alleviated, not cause,
  not tolerate, not tolerated, not work, not worked, not know, not understand, not compliant, not been compliant, not adherent, not radiate, not heal, not healed, without relief,
  without improvement, without success, without difficulty, without contrast, without any relief, without any improvement, without complications,
  without complication, without warning, with or without, with and without, gram negative, gram-negative, rh negative, rh-negative,
  coagulase-negative, coagulase negative, catalase-negative, catalase negative, oxidase-negative, oxidase negative, negative pressure,
  free air, free fluid, free t4, free t3, free thyroxine, free wall, free testosterone, as if, even if, negative birefringence, no one]

terminators: [confirms, confirmed, but, however, although, though, yet, except, aside from, apart from, other than, besides, which, who, whereas, while, ";",
  as he, as she, as it, as these, as they, because, due to, secondary to, until, despite, since, after, when, so, still, now, then, instead, only, positive for, significant for, notable for,
  remarkable for, presents, presenting, presented, comes, is brought, complains, complaining, admits, endorses, cause of, cause for, etiology of,
  etiology for, during, removal of, repair of, excision of, trigger for, explanation for, and would, and will, source of, source for, reason for, and he, and she, and his, and her, and the, and they, and there, and it, and a, and an, and has,
  and also, and then, and gave, and took, and received, and started, and underwent, and developed, and had, and is, and was, and are, and reports, and takes, and uses, and drinks, and smokes, and works, and lives, and draws, and plays, and speaks, and loses, and feels, and says, and states,
  and shows, and reveals, and appears, and mild, and moderate, and marked, and severe, and normal, and multiple, and numerous, and increased,
  and minimal, and trace, and some, and frequently, and often, and sometimes, and constantly, and usually, and always, ", thinks", ", feels", ", states", ", says",
  and decreased, and elevated, and positive, and diffuse, and bilateral, and with, and both, and otherwise, ", some", in whom, ", with", ", he", ", she", ", his", ", her", ", the", ", there",
  ", a", ", an", ", has", ", is", ", drinks", ", takes", ", uses", ", reports", ", mild", ", normal", ", positive", with a, with an, with mild, with normal]
