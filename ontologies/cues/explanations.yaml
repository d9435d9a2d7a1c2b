# How an explanation asserts the patient's diagnosis. The format is that of context.yaml, whose
# cues may be used here.

this_patient: |
  (?:this|the|our) (?:[\w-]+ ){0,2}?(?:patient|man|woman|male|female|child|boy|girl|infant|baby|newborn|neonate|adolescent)
surely: |
  (?:most |very )?(?:likely|probably|clearly|all|both|therefore|thus|now|almost certainly)
these_findings: |
  (?:@this_patient's?|this|these|his|her|the(?= (?:clinical|above|patient's|presentation|findings|history|symptoms|combination|constellation))) [^.;:]{0,250}?
  @this_patient (?:presents|presenting|is presenting|presented|has|with|who) (?:[^.;:]|\.\d){0,400}?

# The words just before the diagnosis.
asserts: |
  (?:@this_patient(?: (?:with|who|whose|presenting|presents|in this) [^.;:]{0,400}?)?|s?he) (?:@surely )?(?:has(?: developed| suffered)?|suffers from|is (?:@surely )?(?:suffering from|experiencing|having|in))(?: @surely)?
  (?:the|@this_patient's) (?:most likely |likely |correct |underlying )?diagnosis(?: here| in this case| (?:in|for) @this_patient)? is(?: @surely)?
  this is (?:@surely )?an? (?:\w+ )?(?:case|presentation|example) of|^diagnosis:
  @these_findings(?:@surely |most |highly |strongly )*(?:consistent with|(?:suggestive|diagnostic|characteristic|typical|indicative) (?:of|for)|(?:classic|pathognomonic) for|indicat(?:es?|ing)|suggest(?:s|ing)?|confirm(?:s|ing)?|point(?:s|ing)? to|(?:makes?|support(?:s|ing)?|establish(?:es)?) the diagnosis of)(?: (?:a|the) diagnosis of)?
# What may stand between those words and the name without making it another disease.
qualifier: |
  an?|acute|benign|classic|typical|severe|mild|moderate|early|advanced|new-onset|symptomatic|uncomplicated|right|left|bilateral|(?:right|left)-sided|(?:attack|episode|flare|case) of
# The words just after it: the name must be whole, unlike that of "gout medication".
name_ends: |
  $|[.,;:(–—]|- |(?:as|which|that|given|based|because|due|secondary|caused|from|with|and|in|of|since|after|following|characterized|evidenced|presenting|complicated|flare|attack|infection)\b
# The patient also has a disease that these name later in the sentence.
also_asserts: |
  due to|secondary to|caused by|because of|from|as a (?:result|complication) of|complicat(?:ed by|ing)|leading to|causing|and|with

# Before the diagnosis in its sentence, these make it a supposition, a denial or someone else's.
doubt_before: |
  if|unless|whether|would|could|might|may|although|though|while|whereas|despite|not|n't|\w+n't|never|neither|unlikely|less|least|inconsistent|against|initially|at first|superficially|think|thought|assum\w+|suppos\w+|tempting|mistak\w+|also|none|false|untrue|rule[sd]? out|exclud\w+|@relative's?|(?:his|her|patient's) @relative
# After it, these take it back or offer another.
doubt_after: |
  or|versus|vs|but|however|yet|although|though|if|unless|unlikely|ruled out|excluded|in the past|as a child|ago|resolved|remission|unrelated|incidental\w*

# From here on, an explanation is about the other options.
other_options: |
  incorrect|wrong|other (?:answer )?(?:options|choices|answers)|distractors?|in contrast|by contrast|differential
option_letter: |
  (?:(?:choices?|options?|answers?):? \(?|^\(?(?=[A-J][.):] ))(?P<letter>(?-i:[A-J]))
