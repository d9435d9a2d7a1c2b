# Which results a sampled visit cannot have on the same day. docs/cohorts.md explains what happens to them.
# Model-written; not clinically reviewed.
# A test is known by whole words in a study's name, a lab's name or a line of `labs`.

# The days until a result is back.
slow:
  2: [
    antibody, antibodies, agglutinins, anticoagulant, rheumatoid factor, antistreptolysin, plasma reagin, RPR,
    anti-HAV, anti-HBc, surface antigen, stool antigen, RNA, breath test, flow cytometry, ova and parasite,
    adrenocorticotropic hormone, dexamethasone, GnRH, 24-hour urine, C-peptide, bile acids,
  ]
  3: [
    culture, cultures, Holter, electrophoresis, immunofixation, hemoglobin A2, hemoglobin S, oligoclonal,
    aldosterone, renin, metanephrines, parathyroid hormone-related peptide, erythropoietin, methylmalonic acid,
    25-hydroxyvitamin D, alpha-1 antitrypsin, calprotectin, elastase, von Willebrand, ristocetin,
    osmotic fragility, sweat chloride,
  ]
  5: [biopsy, fine-needle aspiration, polysomnography, sleep latency]
  7: [mutation, HLA-B27, BCR-ABL1, karyotype]

# A hospital does these at once, and an office has to book them.
booked: [
  MRI, MRCP, angiography, catheterization, stress test, endoscopy, colonoscopy, sigmoidoscopy, cystoscopy,
  manometry, barium swallow, gastric emptying, cystourethrogram, urethrogram, thyroid scan, DEXA,
  skeletal survey, EEG, electromyography, water deprivation,
]

# The heading of the laboratory results.
labs: outside labs
