-- What applying a rejudge does to an item's submission. It is stored so that a preview need not read every judgement.
ALTER TABLE rejudge_item ADD COLUMN effect VARCHAR(20) DEFAULT 'PENDING' NOT NULL;
UPDATE rejudge_item i SET effect = (
    SELECT CASE WHEN j.overridden_by IS NOT NULL THEN 'OVERRIDDEN'
                WHEN i.verdict = 'JE' THEN 'FAILED'
                WHEN j.version_id > i.version_id THEN 'SUPERSEDED'
                WHEN j.id IS NULL OR j.verdict <> i.verdict OR j.score IS DISTINCT FROM i.score
                     OR j.group_scores <> i.group_scores
                     OR (s.all_tests AND j.tests_passed * i.test_count <> i.tests_passed * j.test_count) THEN 'CHANGED'
                ELSE 'SAME' END
    FROM submission s LEFT JOIN judgement j ON j.id = CASE WHEN i.settled THEN i.earlier_id ELSE s.judgement_id END
    WHERE s.id = i.submission_id)
WHERE i.verdict IS NOT NULL;
CREATE INDEX rejudge_item_effect ON rejudge_item (rejudge_id, effect, id);

-- The other orders of shared solutions, within one language.
CREATE INDEX shared_solution_language_time ON shared_solution (problem_id, language, time_ms, submission_id);
CREATE INDEX shared_solution_language_newest ON shared_solution (problem_id, language, submission_id DESC);
